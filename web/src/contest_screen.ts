// Runs a contest problem on the visitor's input.
import { Refusal } from "./engine.ts";
import type { History } from "./history.ts";
import type { Contest } from "./puzzle.ts";
import { slotOf } from "./saved_games.ts";
import { attempt, element, field, on, rules, save, say, searching, selectLine, showResult, solver } from "./shell.ts";

export const contestOf = (problem: string): Contest => ({ kind: "contest", problem, text: TEXTS[problem]?.example ?? "" });

export class ContestScreen {
  private svg = "";
  private shown = 1;
  private datasets = 0;

  constructor(private readonly history: History) {
    attempt(async () => {
      const { problems } = await rules.call("list", { problem: "" }, {});
      element("problem").append(...problems.filter(({ isPuzzle }) => !isPuzzle).map(({ slug, title }) => new Option(`${slug}: ${title}`, slug)));
      if (history.state.kind === "contest") this.update();
    });
    on("problem", "change", () => {
      const fresh = contestOf(field("problem").value);
      history.set(history.games.get(slotOf(fresh)) ?? fresh);
    });
    on("input", "input", () => { history.set({ ...this.contest, text: field("input").value }, true); });
    on("contest-example", "click", () => { history.set(contestOf(this.contest.problem)); });
    on("run", "click", () => this.run(1));
    on("dataset", "change", () => this.showDataset(field("dataset").valueAsNumber));
    on("contest-picture", "click", () => { save(`${this.contest.problem}.svg`, "image/svg+xml", this.svg); });
  }

  private get contest(): Contest { return this.history.state as Contest; }

  update(): void {
    const { problem, text } = this.contest;
    solver.cancel();
    Object.assign(document.body.dataset, { kind: "contest", mode: "contest" });
    field("problem").value = problem;
    if (field("input").value !== text) field("input").value = text;
    if (element("statement").dataset.problem !== problem) {
      element("statement").dataset.problem = problem;
      element("statement").innerHTML = TEXTS[problem]?.statement ?? "";
    }
    element("answer").hidden = true;
    showResult();
  }

  async open(text: string): Promise<void> {
    this.history.set({ ...this.contest, text: text.replace(/\r\n?/g, "\n") });
    await this.run(1);
  }

  private async showDataset(number: number): Promise<void> {
    if (Number.isInteger(number) && number >= 1 && number <= this.datasets) return this.run(number);
    field("dataset").value = String(this.shown);
    throw new Refusal(`There are ${this.datasets} datasets, so choose one from 1 to ${this.datasets}.`);
  }

  private async run(shown: number): Promise<void> {
    const { problem, text } = this.contest;
    const reply = await searching(() => solver.call("solve", { problem, text }, { shown })).catch((error: unknown) => {
      if (!(error instanceof Refusal) || !error.line) throw error;
      selectLine("input", error.line);
      throw new Refusal(`Line ${error.line}: ${error.message}.`);
    });
    say("", "", reply.warnings);
    this.svg = reply.svg ?? "";
    this.shown = shown;
    this.datasets = reply.datasets;
    field("output").value = reply.output;
    Object.assign(field("dataset"), { max: reply.datasets, value: shown, disabled: reply.datasets < 2 });
    field("contest-picture").disabled = !this.svg;
    element("answer").hidden = false;
    showResult(reply.html);
  }
}

// Runs a contest problem on the visitor's input.
import type { History } from "./history.ts";
import type { Contest } from "./puzzle.ts";
import { attempt, element, field, rules, save, say, searching, showResult, solver } from "./shell.ts";

export const contestOf = (problem: string): Contest => ({ kind: "contest", problem, text: TEXTS[problem]?.example ?? "" });

export class ContestScreen {
  private svg = "";

  constructor(private readonly history: History) {
    attempt(async () => {
      const { problems } = await rules.call("list", { problem: "" }, {});
      element("problem").append(...problems.filter(({ isPuzzle }) => !isPuzzle).map(({ slug, title }) => new Option(`${slug}: ${title}`, slug)));
      if (history.state.kind === "contest") this.update();
    });
    element("problem").addEventListener("change", () => { say(""); history.set(contestOf(field("problem").value)); });
    element("input").addEventListener("input", () => { history.set({ ...this.contest, text: field("input").value }, true); });
    element("run").addEventListener("click", () => { attempt(() => this.run(1), true); });
    element("dataset").addEventListener("change", () => { attempt(() => this.run(Number(field("dataset").value)), true); });
    element("contest-picture").addEventListener("click", () => { save(`${this.contest.problem}.svg`, "image/svg+xml", this.svg); });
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

  private async run(shown: number): Promise<void> {
    const { problem, text } = this.contest;
    say("");
    const reply = await searching(() => solver.call("solve", { problem, text }, { shown }));
    say("", "", reply.warnings);
    this.svg = reply.svg ?? "";
    field("output").value = reply.output;
    Object.assign(field("dataset"), { max: reply.datasets, value: shown, disabled: reply.datasets < 2 });
    element("answer").hidden = false;
    showResult(reply.html);
  }
}

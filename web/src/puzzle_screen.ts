// Editing, playing and watching one puzzle.
import { BoardView, type Marks } from "./board_view.ts";
import type { Hint, Place, Reply } from "./engine.ts";
import type { History } from "./history.ts";
import { afterDrag, afterHint, afterTap, movesIn, nextNumber, numberAt } from "./moves.ts";
import { at, emptyPuzzle, filledRows, inputOf, isSliding, kinds, longestSide, noProgress, placesNamed, type Puzzle, samePlace, sizeOf } from "./puzzle.ts";
import { attempt, element, field, rules, save, say, searching, showResult, solver } from "./shell.ts";
import { type Tool, tools } from "./tools.ts";

export type Mode = "edit" | "play" | "watch";

const howToPlay: Record<string, string | undefined> = {
  zip: "Drag from the 1. Drag back, or tap the line, to shorten it.",
  snake: "Drag from any cell. Drag back, or tap the line, to shorten it.",
  numbrix: "Drag from a number, or tap a cell to write the number in the box.",
  hidato: "Drag from a number, or tap a cell to write the number in the box.",
  tiles: "Tap a tile beside the gap.",
  go: "Tap an empty point.",
};

const progressOf = ({ path, numbers, steps }: Puzzle) => ({ path, numbers, steps });

export class PuzzleScreen {
  mode: Mode = "play";
  private tool = 0;
  private marks: Marks = {};
  private hint: Hint | undefined;
  /** The state that `marks` belongs to. */
  private checked: Puzzle | undefined;
  private stroke: { before: Puzzle; places: [Place, ...Place[]]; held: Place; hasChanged: boolean } | undefined;
  private turns: Promise<unknown> = Promise.resolve();
  private readonly view = new BoardView(element("board"), {
    begin: (place) => { this.inTurn(() => { this.begin(place); }); },
    extend: (place) => { this.inTurn(() => this.extend(place)); },
    end: () => { this.inTurn(() => this.end()); },
  });

  constructor(private readonly history: History) {
    const on = (id: string, action: () => unknown, type = "click") => {
      element(id).addEventListener(type, () => { attempt(async () => { await action(); }); });
    };
    for (const mode of ["edit", "play", "watch"] as const) on(`mode-${mode}`, () => this.enter(mode));
    on("hint", () => this.askForHint());
    on("apply", () => this.propose(this.hint && afterHint(this.puzzle, this.hint)));
    on("restart", () => { history.set({ ...this.puzzle, ...noProgress() }); });
    on("clear", () => { history.set(emptyPuzzle(this.puzzle.kind, sizeOf(this.puzzle.cells))); });
    on("picture", () => this.savePicture());
    for (const id of ["rows", "columns"]) on(id, () => { this.resize(); }, "change");
    for (const id of ["stones", "colour"]) {
      on(id, () => {
        const stones = Math.max(1, Math.round(field("stones").valueAsNumber) || 1);
        history.set({ ...this.puzzle, ...noProgress(), stones, colour: field("colour").value });
      }, "change");
    }
  }

  private get puzzle(): Puzzle { return this.history.state as Puzzle; }
  private get tools(): Tool[] { return tools[this.puzzle.kind]; }
  private get number(): number { return Math.max(1, Math.round(field("number").valueAsNumber) || 1); }

  /** For each change of the state. */
  update(): void {
    solver.cancel();
    if (this.mode === "watch") this.mode = "play";
    this.hint = undefined;
    const { puzzle } = this;
    if (this.checked !== puzzle) {
      this.marks = {};
      if (this.mode === "play") attempt(() => this.check(puzzle));
    }
    this.draw();
  }

  async enter(mode: Mode): Promise<void> {
    if (mode === "watch") {
      const reply = await searching(() => solver.call("solve", inputOf(this.puzzle), { shown: 1 }));
      this.mode = mode;
      say("");
      this.draw();
      showResult(reply.html);
      return;
    }
    this.mode = mode;
    this.tool = 0;
    this.checked = undefined;
    field("number").value = String(nextNumber(this.puzzle, 1));
    say("");
    this.update();
  }

  private draw(): void {
    const { puzzle, mode } = this;
    if (mode !== "watch") showResult();
    Object.assign(document.body.dataset, { mode, kind: puzzle.kind });
    for (const name of ["edit", "play", "watch"]) element(`mode-${name}`).ariaPressed = String(name === mode);
    const hinted = this.hint?.piece === undefined ? (this.hint?.cell ? [this.hint.cell] : []) : placesNamed(this.position, this.hint.piece);
    this.view.show(puzzle, mode === "play" ? { ...this.marks, hinted, showsProgress: true } : {});
    element("apply").hidden = !(this.hint && afterHint(puzzle, this.hint));
    element("rule").textContent = kinds[puzzle.kind].rule;
    this.tool = Math.min(this.tool, this.tools.length - 1);
    element("help").textContent = (mode === "edit" ? this.tools[this.tool]?.help : howToPlay[puzzle.kind]) ?? "Drag a piece to slide it.";
    [field("rows").value, field("columns").value] = sizeOf(puzzle.cells).map(String) as [string, string];
    field("stones").value = String(puzzle.stones);
    field("colour").value = puzzle.colour;
    this.drawTools();
  }

  private drawTools(): void {
    const bar = element("tools");
    if (bar.dataset.kind !== this.puzzle.kind) {
      bar.dataset.kind = this.puzzle.kind;
      bar.replaceChildren(...this.tools.map(({ name }, index) => {
        const button = Object.assign(document.createElement("button"), { textContent: name });
        button.addEventListener("click", () => { this.tool = index; this.draw(); });
        return button;
      }));
    }
    [...bar.children].forEach((button, index) => { button.ariaPressed = String(index === this.tool); });
  }

  private get position() { return this.marks.cells ?? this.puzzle.cells; }

  /** A drag's steps must reach quod in order, each after the answer to the one before. */
  private inTurn(work: () => unknown): void {
    const turn = this.turns.then(work);
    this.turns = turn.catch(() => undefined);
    attempt(() => turn);
  }

  private begin(place: Place): void {
    this.stroke = { before: this.puzzle, places: [place], held: place, hasChanged: false };
  }

  private async extend(place: Place): Promise<void> {
    const { stroke } = this;
    if (!stroke) return;
    stroke.places.push(place);
    if (this.mode === "edit") {
      this.edit();
    } else if (await this.propose(afterDrag(this.puzzle, this.position, stroke.held, place), stroke.hasChanged)) {
      stroke.held = place;
      stroke.hasChanged = true;
    }
  }

  private async end(): Promise<void> {
    const [place, more] = this.stroke?.places ?? [];
    if (place && !more) {
      if (this.mode === "edit") this.edit();
      else await this.propose(afterTap(this.puzzle, this.position, place, this.number));
    }
    const last = this.stroke?.held;
    if (last && numberAt(this.puzzle, last) > 0) field("number").value = String(nextNumber(this.puzzle, numberAt(this.puzzle, last)));
    this.stroke = undefined;
  }

  private edit(): void {
    const { stroke } = this;
    if (!stroke) return;
    const puzzle = { ...structuredClone(stroke.before), ...noProgress() };
    this.tools[this.tool]?.apply(puzzle, stroke.places, this.number);
    say("");
    this.history.set(puzzle, stroke.hasChanged);
    stroke.hasChanged = true;
  }

  private resize(): void {
    const { puzzle } = this;
    const size = ["rows", "columns"].map((id) => Math.min(Math.max(Math.round(field(id).valueAsNumber) || 2, 2), longestSide)) as Place;
    if (samePlace(size, sizeOf(puzzle.cells))) return;
    const cut = (rows: string[][], blank: string) => filledRows(size, (place) => at(rows, place) || blank);
    this.history.set(puzzle.kind === "tiles" ? emptyPuzzle("tiles", size)
      : { ...puzzle, ...noProgress(), cells: cut(puzzle.cells, kinds[puzzle.kind].blank), goal: cut(puzzle.goal, ".") });
  }

  /** Takes the new state if the rules allow it. */
  private async propose(next: Puzzle | undefined, joins = false): Promise<boolean> {
    if (!next) return false;
    const before = this.puzzle;
    const reply = await rules.call("play", inputOf(next), progressOf(next));
    if (before !== this.puzzle) return false;
    if (reply.fault !== undefined) {
      say(`Not possible: ${reply.fault}.`);
      return false;
    }
    this.note(next, reply);
    this.history.set(next, joins);
    return true;
  }

  private async check(puzzle: Puzzle): Promise<void> {
    const reply = await rules.call("play", inputOf(puzzle), progressOf(puzzle));
    if (puzzle !== this.puzzle || this.mode !== "play") return;
    if (reply.fault === undefined) {
      this.note(puzzle, reply, true);
      this.draw();
    } else {
      this.history.set({ ...puzzle, ...noProgress() }, true);
      say(`The saved moves were dropped: ${reply.fault}.`, "bad");
    }
  }

  private note(puzzle: Puzzle, reply: Reply<"play">, keepsMessage = false): void {
    this.checked = puzzle;
    this.marks = { cells: reply.cells, taken: reply.taken };
    if (keepsMessage && puzzle.path.length + puzzle.steps.length === 0) return;
    const tally = isSliding(puzzle.kind) ? `Moves: ${movesIn(puzzle)}` : reply.taken ? `Captured: ${reply.taken.length}` : "";
    say(reply.solved ? `✓ Solved! ${tally}` : tally, reply.solved ? "good" : "");
  }

  private async askForHint(): Promise<void> {
    const { puzzle } = this;
    const { hint } = await searching(() => solver.call("play", inputOf(puzzle), { ...progressOf(puzzle), hint: true }));
    if (hint?.kind === "impossible" && puzzle.steps.length === 0) {
      await this.enter("watch");
      return;
    }
    this.hint = hint;
    say(hint?.text ?? "The puzzle is solved.");
    this.draw();
  }

  private async savePicture(): Promise<void> {
    const input = inputOf(this.puzzle);
    const { svg = "" } = await searching<{ svg?: string }>(() =>
      this.mode === "watch" ? solver.call("solve", input, { shown: 1 }) : solver.call("sheet", input, {}));
    save(`${this.puzzle.kind}.svg`, "image/svg+xml", svg);
  }
}

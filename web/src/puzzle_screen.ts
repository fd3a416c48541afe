// Editing, playing and watching one puzzle.
import { BoardView } from "./board_view.ts";
import type { Hint, Place, Reply, Rows } from "./engine.ts";
import { Hand, type PlayArea } from "./hand.ts";
import type { History } from "./history.ts";
import { afterHint, movesIn } from "./moves.ts";
import { at, copyToEdit, emptyPuzzle, filledRows, isSliding, kinds, noProgress, placesNamed, type Puzzle, samePlace, sizeOf } from "./puzzle.ts";
import { inputOf } from "./puzzle_text.ts";
import { attempt, element, field, on, rules, save, say, searching, showResult, solver, wholeNumberIn } from "./shell.ts";
import { renumber, type Tool, tools } from "./tools.ts";

export type Mode = "edit" | "play" | "watch";

const howToFill = "Drag from a number to count on from it: up or down as chosen, unless only the other way fits. Tap a cell to write the number in the box, or type one.";
const howToPlay: Record<string, string | undefined> = {
  zip: "Drag from the 1. Drag back, or tap the line, to shorten it.",
  snake: "Drag from any cell. Drag back, or tap the line, to shorten it.",
  numbrix: howToFill,
  hidato: howToFill,
  tiles: "Tap a tile beside the gap.",
  go: "Tap an empty point.",
};

const progressOf = ({ path, numbers, steps }: Puzzle) => ({ path, numbers, steps });
const hasProgress = ({ path, steps }: Puzzle) => path.length + steps.length > 0;

export class PuzzleScreen implements PlayArea {
  mode: Mode = "play";
  private tool = 0;
  private hint: Hint | undefined;
  /** What quod said of a state. */
  private checked: { puzzle: Puzzle; reply: Reply<"play"> } | undefined;
  private readonly hand: Hand;
  private readonly view: BoardView;

  constructor(private readonly history: History) {
    this.hand = new Hand(history, this);
    this.view = new BoardView(element("board"), this.hand);
    for (const mode of ["edit", "play"] as const) on(`mode-${mode}`, "click", () => { this.enter(mode); });
    on("mode-watch", "click", () => this.watch());
    on("hint", "click", () => this.askForHint());
    on("apply", "click", () => this.propose(this.hint && afterHint(this.puzzle, this.hint)));
    on("restart", "click", () => { history.set({ ...this.puzzle, ...noProgress() }); });
    on("clear", "click", () => { history.set(emptyPuzzle(this.puzzle.kind, sizeOf(this.puzzle.cells))); });
    on("renumber", "click", () => {
      const puzzle = copyToEdit(this.puzzle);
      renumber(puzzle);
      history.set(puzzle);
    });
    on("picture", "click", () => this.savePicture());
    for (const id of ["rows", "columns"]) on(id, "change", () => { this.resize(); });
    for (const id of ["stones", "colour"]) {
      on(id, "change", () => { history.set({ ...this.puzzle, ...noProgress(), stones: wholeNumberIn("stones"), colour: field("colour").value }); });
    }
  }

  private get puzzle(): Puzzle { return this.history.state as Puzzle; }
  private get tools(): Tool[] { return tools[this.puzzle.kind]; }
  get editingTool(): Tool | undefined { return this.mode === "edit" ? this.tools[this.tool] : undefined; }
  private get reply(): Reply<"play"> | undefined { return this.checked?.puzzle === this.puzzle ? this.checked.reply : undefined; }

  /** For each change of the state. */
  update(): void {
    solver.cancel();
    if (this.mode === "watch") this.mode = "play";
    this.hint = undefined;
    if (this.mode === "play" && this.reply) this.sayStanding(this.reply);
    else if (this.mode === "play") attempt(() => this.check(this.puzzle));
    this.hand.offerNumber(this.reply ? wholeNumberIn("number") : 1);
    this.draw();
  }

  private enter(mode: "edit" | "play"): void {
    this.mode = mode;
    this.tool = 0;
    say("");
    this.update();
  }

  /** A sliding puzzle is solved from the position on screen. */
  private async puzzleToSolve(): Promise<{ puzzle: Puzzle; note: string }> {
    const { puzzle } = this;
    if (!hasProgress(puzzle)) return { puzzle, note: "" };
    const { cells, solved } = await rules.call("play", inputOf(puzzle), progressOf(puzzle));
    // A text cannot show a piece that stands on a gate.
    if (cells && !solved && placesNamed(cells, "-1").length === placesNamed(puzzle.cells, "-1").length) {
      return { puzzle: { ...puzzle, cells }, note: "This goes on from your position." };
    }
    return { puzzle, note: "This is from the start, without your moves. They are kept under Play." };
  }

  private async watch(): Promise<void> {
    const before = this.puzzle;
    const { puzzle, note } = await this.puzzleToSolve();
    if (before !== this.puzzle) return;
    const reply = await searching(() => solver.call("solve", inputOf(puzzle), { shown: 1 }));
    this.mode = "watch";
    say(note);
    this.draw();
    showResult(reply.html);
  }

  private draw(): void {
    const { puzzle, mode } = this;
    if (mode !== "watch") showResult();
    Object.assign(document.body.dataset, { mode, kind: puzzle.kind });
    for (const name of ["edit", "play", "watch"]) element(`mode-${name}`).ariaPressed = String(name === mode);
    const hinted = this.hint?.piece === undefined ? (this.hint?.cell ? [this.hint.cell] : []) : placesNamed(this.position, this.hint.piece);
    this.view.show(puzzle, mode === "play" ? { cells: this.position, taken: this.reply?.taken, hinted, showsProgress: true } : {});
    element("apply").hidden = !(this.hint && afterHint(puzzle, this.hint));
    element("rule").textContent = kinds[puzzle.kind].rule;
    this.tool = Math.min(this.tool, this.tools.length - 1);
    element("help").textContent = this.editingTool?.help ?? howToPlay[puzzle.kind] ?? "Drag a piece to slide it.";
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

  get position(): Rows { return this.reply?.cells ?? this.puzzle.cells; }

  private resize(): void {
    const { puzzle } = this;
    const size: Place = [wholeNumberIn("rows"), wholeNumberIn("columns")];
    if (samePlace(size, sizeOf(puzzle.cells))) return;
    const cut = (rows: string[][], blank: string) => filledRows(size, (place) => at(rows, place) || blank);
    this.history.set(puzzle.kind === "tiles" ? emptyPuzzle("tiles", size)
      : { ...puzzle, ...noProgress(), cells: cut(puzzle.cells, kinds[puzzle.kind].blank), goal: cut(puzzle.goal, ".") });
  }

  async propose(next: Puzzle | undefined, joins = false): Promise<boolean> {
    if (!next) return false;
    const before = this.puzzle;
    const reply = await rules.call("play", inputOf(next), progressOf(next));
    if (before !== this.puzzle) return false;
    if (reply.fault !== undefined) {
      say(`Not possible: ${reply.fault}.`);
      return false;
    }
    this.checked = { puzzle: next, reply };
    this.history.set(next, joins);
    return true;
  }

  private async check(puzzle: Puzzle): Promise<void> {
    const isStale = () => puzzle !== this.puzzle || this.mode !== "play";
    try {
      const reply = await rules.call("play", inputOf(puzzle), progressOf(puzzle));
      if (isStale()) return;
      if (reply.fault !== undefined) {
        this.history.set({ ...puzzle, ...noProgress() }, true);
        say(`The saved moves were dropped: ${reply.fault}.`, "bad");
        return;
      }
      this.checked = { puzzle, reply };
      // Whatever was said since the state was set is newer than this.
      if (!element("message").textContent) this.sayStanding(reply);
      this.draw();
    } catch (error) {
      if (!isStale()) throw error;
    }
  }

  private sayStanding({ solved, mistake, taken }: Reply<"play">): void {
    const { puzzle } = this;
    if (!hasProgress(puzzle)) return;
    const tally = isSliding(puzzle.kind) ? `Moves: ${movesIn(puzzle)}` : taken ? `Captured: ${taken.length}` : "";
    if (mistake) say(`Every cell is filled, but ${mistake}.`, "bad");
    else say(solved ? `✓ Solved! ${tally}` : tally, solved ? "good" : "");
  }

  private async askForHint(): Promise<void> {
    const { puzzle } = this;
    const { hint } = await searching(() => solver.call("play", inputOf(puzzle), { ...progressOf(puzzle), hint: true }));
    if (hint?.kind === "impossible" && puzzle.steps.length === 0) {
      await this.watch();
      return;
    }
    this.hint = hint;
    say(hint?.text ?? "The puzzle is solved.");
    this.draw();
  }

  private async savePicture(): Promise<void> {
    const input = inputOf(this.mode === "watch" ? (await this.puzzleToSolve()).puzzle : this.puzzle);
    const { svg = "" } = await searching<{ svg?: string }>(() =>
      this.mode === "watch" ? solver.call("solve", input, { shown: 1 }) : solver.call("sheet", input, {}));
    save(`${this.puzzle.kind}.svg`, "image/svg+xml", svg);
  }
}

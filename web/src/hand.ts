// Turns the taps, drags and digits on the board into edits and moves.
import type { Strokes } from "./board_view.ts";
import { afterCounting, nextNumber, numberAt, type Step, withEntry } from "./counting.ts";
import type { Place, Rows } from "./engine.ts";
import type { History } from "./history.ts";
import { afterDrawing, afterTap, slidesToward } from "./moves.ts";
import { at, cellCount, copyToEdit, isFilledIn, isSliding, numberIn, type Puzzle, samePlace } from "./puzzle.ts";
import { attempt, field, wholeNumberIn } from "./shell.ts";
import { putClue, type Tool } from "./tools.ts";

/** What a hand needs of the screen. */
export interface PlayArea {
  /** None during play. */
  readonly editingTool: Tool | undefined;
  readonly position: Rows;
  /** Takes the new state if the rules allow it. */
  propose(next: Puzzle | undefined, joins?: boolean): Promise<boolean>;
}

interface Stroke {
  before: Puzzle;
  places: [Place, ...Place[]];
  across: Place | undefined;
  /** The cell that the drag has brought its piece, line or number to. */
  held: Place;
  hasChanged: boolean;
}

/** Digits that follow one another within this many milliseconds are one number. */
const typingPause = 1500;

export class Hand implements Strokes {
  private stroke: Stroke | undefined;
  private typing: { before: Puzzle; after: Puzzle; place: Place; number: number; time: number } | undefined;
  private turns: Promise<unknown> = Promise.resolve();

  constructor(private readonly history: History, private readonly area: PlayArea) {}

  private get puzzle(): Puzzle { return this.history.state as Puzzle; }
  private get isEditing(): boolean { return this.area.editingTool !== undefined; }
  private get step(): Step { return field("counting").value === "down" ? -1 : 1; }

  begin(place: Place, across?: Place): void {
    this.inTurn(() => { this.stroke = { before: this.puzzle, places: [place], across, held: place, hasChanged: false }; });
  }

  extend(place: Place): void { this.inTurn(() => this.reach(place)); }
  end(): void { this.inTurn(() => this.lift()); }
  type(place: Place, digit: string): void { this.inTurn(() => this.write(place, digit)); }

  /** A drag's steps must reach quod in order, each after the answer to the one before. */
  private inTurn(work: () => unknown): void {
    const turn = this.turns.then(work);
    this.turns = turn.catch(() => undefined);
    attempt(() => turn);
  }

  private async reach(place: Place): Promise<void> {
    const { stroke, puzzle } = this;
    if (!stroke) return;
    stroke.places.push(place);
    if (this.isEditing) this.edit(stroke);
    else if (isSliding(puzzle.kind)) await this.slide(stroke, place);
    else if (isFilledIn(puzzle.kind)) await this.drag(stroke, afterCounting(stroke.before, stroke.places, this.step), place);
    else if (puzzle.kind !== "go") await this.drag(stroke, afterDrawing(puzzle, stroke.held, place), place);
  }

  private async drag(stroke: Stroke, next: Puzzle, held: Place): Promise<boolean> {
    const isTaken = await this.area.propose(next, stroke.hasChanged);
    if (isTaken) Object.assign(stroke, { held, hasChanged: true });
    return isTaken;
  }

  /** The piece follows the pointer as far as the rules let it. */
  private async slide(stroke: Stroke, pointer: Place): Promise<void> {
    for (const { next, held } of slidesToward(this.puzzle, this.area.position, stroke.held, pointer)) {
      if (await this.drag(stroke, next, held)) return this.slide(stroke, pointer);
    }
  }

  private async lift(): Promise<void> {
    const { stroke } = this;
    if (!stroke) return;
    try {
      if (stroke.places.length === 1 && this.isEditing) this.edit(stroke);
      else if (stroke.places.length === 1) await this.area.propose(afterTap(this.puzzle, this.area.position, stroke.held, wholeNumberIn("number")));
    } finally {
      this.stroke = undefined;
    }
    const last = numberAt(this.puzzle, stroke.held);
    if (last > 0) this.offerNumber(last);
  }

  /** Puts the next free number in the box, but not during a stroke, which may still use it. */
  offerNumber(from: number): void {
    if (!this.stroke) field("number").value = String(nextNumber(this.puzzle, from, this.isEditing ? 1 : this.step));
  }

  private async write(place: Place, digit: string): Promise<void> {
    const { puzzle, typing } = this;
    const isClue = this.isEditing;
    const isOpen = !at(puzzle.cells, place).startsWith("x") && (isClue || numberIn(at(puzzle.cells, place)) === 0);
    if (!isOpen || !(isFilledIn(puzzle.kind) || (isClue && puzzle.kind === "zip"))) return;
    const time = performance.now();
    const goesOn = digit !== "" && typing?.after === puzzle && samePlace(typing.place, place) && time - typing.time < typingPause
      && Number(typing.number + digit) <= cellCount(puzzle);
    const number = Number(goesOn ? typing.number + digit : digit);
    // From the board as it was, so that the 1 of a 12 is not taken from another cell.
    const before = goesOn ? typing.before : puzzle;
    const after = isClue ? copyToEdit(before) : withEntry(before, place, number);
    if (isClue) {
      putClue(after, place, number);
      this.history.set(after, goesOn);
    } else {
      await this.area.propose(after, goesOn);
    }
    this.typing = { before, after, place, number, time };
    if (number > 0) this.offerNumber(number);
  }

  private edit(stroke: Stroke): void {
    const puzzle = copyToEdit(stroke.before);
    this.area.editingTool?.apply(puzzle, stroke.places, { number: wholeNumberIn("number"), across: stroke.across });
    this.history.set(puzzle, stroke.hasChanged);
    stroke.hasChanged = true;
  }
}

// What a tap or a drag proposes during play. quod then says whether the rules allow it.
import type { Hint, Place, Progress, Rows } from "./engine.ts";
import { at, isPiece, isSliding, numberIn, placesOf, type Puzzle, samePlace } from "./puzzle.ts";

const letters: Record<string, string | undefined> = { "-1,0": "U", "0,1": "R", "1,0": "D", "0,-1": "L" };
const isFilledIn = (puzzle: Puzzle) => puzzle.kind === "numbrix" || puzzle.kind === "hidato";
const indexIn = (puzzle: Progress, place: Place) => puzzle.path.findIndex((cell) => samePlace(cell, place));

export function numberAt(puzzle: Puzzle, place: Place): number {
  return numberIn(at(puzzle.cells, place)) || (puzzle.numbers[indexIn(puzzle, place)] ?? 0);
}

/** The first number from this one on that is not on the board. */
export function nextNumber(puzzle: Puzzle, from: number): number {
  const used = new Set([...puzzle.cells.flat().map(numberIn), ...puzzle.numbers]);
  let number = from;
  while (used.has(number)) number++;
  return number;
}

function without(puzzle: Puzzle, isDropped: (place: Place, number: number) => boolean): Puzzle {
  const kept = puzzle.path.map((place, index) => !isDropped(place, puzzle.numbers[index] ?? 0));
  return { ...puzzle, path: puzzle.path.filter((_, index) => kept[index]), numbers: puzzle.numbers.filter((_, index) => kept[index]) };
}

function withEntry(puzzle: Puzzle, place: Place, number: number): Puzzle {
  const rest = without(puzzle, (other, written) => samePlace(other, place) || written === number);
  return { ...rest, path: [...rest.path, place], numbers: [...rest.numbers, number] };
}

function withDrawn(puzzle: Puzzle, place: Place): Puzzle {
  const start = puzzle.kind === "zip" ? placesOf(puzzle.cells).filter((cell) => numberIn(at(puzzle.cells, cell)) === 1) : [];
  const drawn = { ...puzzle, path: puzzle.path.length > 0 ? puzzle.path : start };
  const index = indexIn(drawn, place);
  return { ...puzzle, path: index < 0 ? [...drawn.path, place] : drawn.path.slice(0, index + 1) };
}

const withStep = (puzzle: Puzzle, piece: string, from: Place, to: Place): Puzzle =>
  ({ ...puzzle, steps: [...puzzle.steps, piece + (letters[String([to[0] - from[0], to[1] - from[1]])] ?? "")] });

export function afterTap(puzzle: Puzzle, position: Rows, place: Place, number: number): Puzzle | undefined {
  if (puzzle.kind === "tiles") {
    const gap = placesOf(position).find((cell) => !isPiece(at(position, cell)) && Math.hypot(cell[0] - place[0], cell[1] - place[1]) === 1);
    return gap && isPiece(at(position, place)) ? withStep(puzzle, at(position, place), place, gap) : undefined;
  }
  if (isSliding(puzzle.kind)) return undefined;
  if (puzzle.kind === "zip" || puzzle.kind === "snake") {
    return puzzle.path.length === 1 && puzzle.kind === "snake" && indexIn(puzzle, place) === 0 ? { ...puzzle, path: [] } : withDrawn(puzzle, place);
  }
  if (indexIn(puzzle, place) >= 0) return without(puzzle, (other) => samePlace(other, place));
  if (puzzle.kind === "go") return { ...puzzle, path: [...puzzle.path, place] };
  return numberAt(puzzle, place) > 0 ? undefined : withEntry(puzzle, place, number);
}

/** `held` is the cell that the drag has brought its piece, line or number to. */
export function afterDrag(puzzle: Puzzle, position: Rows, held: Place, place: Place): Puzzle | undefined {
  if (isSliding(puzzle.kind)) {
    const [down, across] = [place[0] - held[0], place[1] - held[1]];
    return isPiece(at(position, held)) && Math.abs(down) + Math.abs(across) === 1 ? withStep(puzzle, at(position, held), held, place) : undefined;
  }
  if (puzzle.kind === "go") return undefined;
  if (!isFilledIn(puzzle)) return withDrawn(withDrawn(puzzle, held), place);
  const from = numberAt(puzzle, held);
  if (from === 0) return undefined;
  if (numberAt(puzzle, place) > 0) return puzzle;
  // It counts up, or down where the next number is already there.
  const number = [from + 1, from - 1].find((next) => next > 0 && nextNumber(puzzle, next) === next
    && next <= puzzle.cells.flat().filter((cell) => cell !== "x").length);
  return number ? withEntry(puzzle, place, number) : undefined;
}

export function afterHint(puzzle: Puzzle, hint: Hint): Puzzle | undefined {
  const { cell, piece } = hint;
  if (piece !== undefined) return { ...puzzle, steps: [...puzzle.steps, ...Array.from(hint.route ?? "", (letter) => piece + letter)] };
  if (!cell) return undefined;
  if (hint.kind === "mistake") {
    if (indexIn(puzzle, cell) < 0) return undefined;
    return isFilledIn(puzzle) ? without(puzzle, (place) => samePlace(place, cell)) : { ...puzzle, path: puzzle.path.slice(0, indexIn(puzzle, cell)) };
  }
  if (puzzle.kind === "go") return { ...puzzle, path: [...puzzle.path, cell].slice(-puzzle.stones) };
  return isFilledIn(puzzle) ? withEntry(puzzle, cell, hint.number ?? 0) : withDrawn(puzzle, cell);
}

/** A run of steps of one piece is one move. */
export function movesIn({ steps }: Progress): number {
  return steps.filter((step, index) => step.slice(0, -1) !== steps[index - 1]?.slice(0, -1)).length;
}

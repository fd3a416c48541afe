// What a tap or a drag proposes during play. quod then says whether the rules allow it.
import { numberAt, withEntry, without } from "./counting.ts";
import type { Hint, Place, Progress, Rows } from "./engine.ts";
import { at, indexIn, isFilledIn, isHorizontal, isPiece, isSliding, numberIn, placesOf, type Puzzle, samePlace } from "./puzzle.ts";

const letters: Record<string, string | undefined> = { "-1,0": "U", "0,1": "R", "1,0": "D", "0,-1": "L" };

function withDrawn(puzzle: Puzzle, place: Place): Puzzle {
  const start = puzzle.kind === "zip" ? placesOf(puzzle.cells).filter((cell) => numberIn(at(puzzle.cells, cell)) === 1) : [];
  const drawn = { ...puzzle, path: puzzle.path.length > 0 ? puzzle.path : start };
  const index = indexIn(drawn.path, place);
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
    return puzzle.path.length === 1 && puzzle.kind === "snake" && indexIn(puzzle.path, place) === 0 ? { ...puzzle, path: [] } : withDrawn(puzzle, place);
  }
  if (indexIn(puzzle.path, place) >= 0) return without(puzzle, (other) => samePlace(other, place));
  if (puzzle.kind === "go") return { ...puzzle, path: [...puzzle.path, place] };
  return numberAt(puzzle, place) > 0 ? undefined : withEntry(puzzle, place, number);
}

export const afterDrawing = (puzzle: Puzzle, from: Place, to: Place) => withDrawn(withDrawn(puzzle, from), to);

/** The steps that take the piece at `held` nearer to the pointer, the better first, each with where it is then held. */
export function slidesToward(puzzle: Puzzle, position: Rows, held: Place, pointer: Place): { next: Puzzle; held: Place }[] {
  const piece = at(position, held);
  if (!isPiece(piece)) return [];
  const axes = puzzle.kind === "rush" ? [isHorizontal(position, piece) ? 1 : 0] as const : [0, 1] as const;
  const distance = (axis: 0 | 1) => Math.abs(pointer[axis] - held[axis]);
  return axes.filter(distance).sort((one, other) => distance(other) - distance(one)).map((axis) => {
    const to: Place = [...held];
    to[axis] += Math.sign(pointer[axis] - held[axis]);
    return { next: withStep(puzzle, piece, held, to), held: to };
  });
}

export function afterHint(puzzle: Puzzle, hint: Hint): Puzzle | undefined {
  const { cell, piece } = hint;
  if (piece !== undefined) return { ...puzzle, steps: [...puzzle.steps, ...Array.from(hint.route ?? "", (letter) => piece + letter)] };
  if (!cell) return undefined;
  if (hint.kind === "mistake") {
    if (indexIn(puzzle.path, cell) < 0) return undefined;
    return isFilledIn(puzzle.kind) ? without(puzzle, (place) => samePlace(place, cell)) : { ...puzzle, path: puzzle.path.slice(0, indexIn(puzzle.path, cell)) };
  }
  if (puzzle.kind === "go") return { ...puzzle, path: [...puzzle.path, cell].slice(-puzzle.stones) };
  return isFilledIn(puzzle.kind) ? withEntry(puzzle, cell, hint.number ?? 0) : withDrawn(puzzle, cell);
}

/** A run of steps of one piece is one move. */
export function movesIn({ steps }: Progress): number {
  return steps.filter((step, index) => step.slice(0, -1) !== steps[index - 1]?.slice(0, -1)).length;
}

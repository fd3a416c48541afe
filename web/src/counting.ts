// The numbers that a visitor writes into a Numbrix or a Hidato.
import type { Place } from "./engine.ts";
import { at, cellCount, indexIn, numberIn, placesOf, type Puzzle, samePlace } from "./puzzle.ts";

/** Counting up or down. */
export type Step = 1 | -1;

/** 0 if the cell has none. */
export function numberAt(puzzle: Puzzle, place: Place): number {
  return numberIn(at(puzzle.cells, place)) || (puzzle.numbers[indexIn(puzzle.path, place)] ?? 0);
}

export function placesByNumber(puzzle: Puzzle): Map<number, Place> {
  const places = new Map(placesOf(puzzle.cells).map((place) => [numberIn(at(puzzle.cells, place)), place]));
  puzzle.path.forEach((place, index) => places.set(puzzle.numbers[index] ?? 0, place));
  places.delete(0);
  return places;
}

/** The first number from this one on that is not on the board, or else the least such. */
export function nextNumber(puzzle: Puzzle, from: number, step: Step = 1): number {
  const used = placesByNumber(puzzle);
  let number = from;
  while (used.has(number)) number += step;
  return number < 1 || (from > 1 && number > cellCount(puzzle)) ? nextNumber(puzzle, 1) : number;
}

export function without(puzzle: Puzzle, isDropped: (place: Place, number: number) => boolean): Puzzle {
  const kept = puzzle.path.map((place, index) => !isDropped(place, puzzle.numbers[index] ?? 0));
  return { ...puzzle, path: puzzle.path.filter((_, index) => kept[index]), numbers: puzzle.numbers.filter((_, index) => kept[index]) };
}

/** The number leaves any cell that it was written in. 0 empties the cell. */
export function withEntry(puzzle: Puzzle, place: Place, number: number): Puzzle {
  const rest = without(puzzle, (other, written) => samePlace(other, place) || written === number);
  return number === 0 ? rest : { ...rest, path: [...rest.path, place], numbers: [...rest.numbers, number] };
}

/** Numbers the empty cells of `run`, which leads from the number `from` to the number `to`, or to 0 for none. */
function withRun(puzzle: Puzzle, from: number, run: Place[], to: number, preferred: Step): Puzzle {
  const used = placesByNumber(puzzle);
  const most = cellCount(puzzle);
  const [row, column] = run.at(-1) ?? [0, 0];
  const [first, second] = [preferred, -preferred].map((step) => {
    let beyond = from + step;
    while (beyond >= 1 && beyond <= most && !used.has(beyond)) beyond += step;
    const free = Math.abs(beyond - from) - 1;
    const [toRow, toColumn] = used.get(beyond) ?? [row, column];
    const [down, across] = [Math.abs(toRow - row), Math.abs(toColumn - column)];
    const distance = puzzle.kind === "hidato" ? Math.max(down, across) : down + across;
    const fits = run.length <= free && distance <= free + 1 - run.length;
    // The better way joins the two numbers, or can still reach the next one, or at least has room.
    return { step, free, merit: 4 * Number(to > 0 && to === from + step * (run.length + 1)) + 2 * Number(fits) + Math.min(free / run.length, 1) };
  });
  const way = first && second && second.merit > first.merit ? second : first;
  return run.slice(0, way?.free).reduce((next, place, index) => withEntry(next, place, from + (way?.step ?? 1) * (index + 1)), puzzle);
}

/** The whole drag is counted afresh at each cell, since only its end may show which way it counts. */
export function afterCounting(before: Puzzle, stroke: Place[], preferred: Step): Puzzle {
  // Dragging back takes cells back.
  const trail: Place[] = [];
  for (const place of stroke) {
    const index = indexIn(trail, place);
    trail.splice(index < 0 ? trail.length : index, trail.length, place);
  }
  let puzzle = before;
  let from = 0;
  let run: Place[] = [];
  for (const place of [...trail, undefined]) {
    const number = place ? numberAt(before, place) : 0;
    if (place && number === 0 && at(before.cells, place) !== "x") {
      run.push(place);
      continue;
    }
    if (from > 0 && run.length > 0) puzzle = withRun(puzzle, from, run, number, preferred);
    [from, run] = [number, []];
  }
  return puzzle;
}

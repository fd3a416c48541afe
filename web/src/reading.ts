// Reads a text as a puzzle, and finds the kind that it belongs to.
import { type Options, Refusal } from "./engine.ts";
import { at, type Kind, kinds, longestSide, numberIn, placesOf, type Puzzle, puzzleOf, sizeOf } from "./puzzle.ts";
import { rules } from "./shell.ts";

export interface Reading {
  puzzle: Puzzle;
  warnings: string[];
}

/** Blocks and Tiles share their texts, so the puzzle may be of the other kind. */
export async function read(kind: Kind, text: string, options: Options = {}): Promise<Reading> {
  const board = await rules.call("read", { problem: kinds[kind].problem, text, options }, {});
  if (Math.max(...sizeOf(board.cells)) > longestSide) {
    throw new Refusal(`This board is ${sizeOf(board.cells).join(" by ")}, and the page shows sides up to ${longestSide}.`);
  }
  const names = board.cells.flat();
  const isTiles = new Set(names).size === names.length && names.every((name) => board.goal?.flat().includes(name));
  return { puzzle: puzzleOf(board.goal ? (isTiles ? "tiles" : "blocks") : kind, board), warnings: board.warnings };
}

/** Any grid of different numbers can be read as a path puzzle. This tells whether it was meant as this one. */
export function isPlausible({ kind, cells }: Puzzle): boolean {
  if (kind !== "zip" && kind !== "numbrix" && kind !== "hidato") return true;
  const clues = placesOf(cells).map((place) => ({ place, number: numberIn(at(cells, place)) }))
    .filter(({ number }) => number > 0).sort((one, other) => one.number - other.number);
  // A tile puzzle has the numbers of a Zip, and one gap.
  if (kind === "zip") return clues.length + 1 !== cells.flat().length;
  return clues.slice(1).every(({ place, number }, index) => {
    const before = clues[index] ?? { place, number };
    const [down, across] = [Math.abs(place[0] - before.place[0]), Math.abs(place[1] - before.place[1])];
    const spare = number - before.number - (kind === "hidato" ? Math.max(down, across) : down + across);
    return spare >= 0 && (kind === "hidato" || spare % 2 === 0);
  });
}

/** The readers that take fewest texts come first. */
const likelyFirst: Kind[] = ["tiles", "zip", "numbrix", "hidato", "snake", "rush", "go"];

/** Another kind whose puzzle the text seems to be. */
export async function otherKindOf(text: string, kind: Kind): Promise<Kind | undefined> {
  for (const other of likelyFirst.filter((one) => kinds[one].problem !== kinds[kind].problem)) {
    try {
      // A doubt about the goal or the red car does not change the kind.
      const { puzzle } = await read(other, text, other === "tiles" || other === "rush" ? { guess: true } : {});
      if (isPlausible(puzzle) && puzzle.cells.flat().some((cell) => cell !== ".")) return puzzle.kind;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return undefined;
}

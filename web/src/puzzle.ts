// A puzzle as the page holds it.
import type { Place, Progress, Rows } from "./engine.ts";

export const kinds = {
  zip: { name: "Zip", problem: "zip", blank: ".", rule: "Draw one line from 1 through every cell, and meet the numbers in order." },
  numbrix: { name: "Numbrix", problem: "numbrix", blank: ".", rule: "Fill the cells with 1, 2, 3… so that each number is beside the next." },
  hidato: { name: "Hidato", problem: "hidato", blank: ".", rule: "Fill the cells with 1, 2, 3… so that each number touches the next, at a side or a corner." },
  snake: { name: "Snake", problem: "snake", blank: "#", rule: "Draw one line through every open cell. Start where you like." },
  rush: { name: "Rush Hour", problem: "rush", blank: ".", rule: "Slide the cars along their lanes until the starred car reaches the exit." },
  blocks: { name: "Blocks", problem: "blocks", blank: ".", rule: "Slide the pieces until each starred one lies on its dashed place." },
  tiles: { name: "Tiles", problem: "blocks", blank: ".", rule: "Slide the tiles into the gap until each is where its small number shows." },
  go: { name: "Go", problem: "capture", blank: "0", rule: "Place your stones all at once, and capture as many as you can." },
} as const;

export type Kind = keyof typeof kinds;

export const longestSide = 60;

/** Cells are in quod's own spelling. In Zip, `_` and `|` after a cell are walls. */
export interface Puzzle extends Progress {
  kind: Kind;
  cells: Rows;
  goal: Rows;
  target: string;
  exit: string;
  stones: number;
  colour: string;
}

export interface Contest {
  kind: "contest";
  problem: string;
  text: string;
}

export type State = Puzzle | Contest;

export const noProgress = (): Progress => ({ path: [], numbers: [], steps: [] });
export const copyToEdit = (puzzle: Puzzle): Puzzle => ({ ...structuredClone(puzzle), ...noProgress() });
export const isSliding = (kind: Kind) => kind === "rush" || kind === "blocks" || kind === "tiles";
export const isFilledIn = (kind: Kind) => kind === "numbrix" || kind === "hidato";
export const isPiece = (name: string) => !["", ".", "#", "-1"].includes(name);
export const at = (rows: Rows, [row, column]: Place) => rows[row - 1]?.[column - 1] ?? "";
export const samePlace = (one?: Place, other?: Place) => one?.[0] === other?.[0] && one?.[1] === other?.[1];
export const indexIn = (places: Place[], place: Place) => places.findIndex((other) => samePlace(other, place));
export const placesOf = (rows: Rows) => rows.flatMap((line, row) => line.map((_, column): Place => [row + 1, column + 1]));
export const placesNamed = (rows: Rows, name: string) => placesOf(rows).filter((place) => at(rows, place) === name);
export const sizeOf = (rows: Rows): Place => [rows.length, rows[0]?.length ?? 0];
/** 0 if the cell has none. */
export const numberIn = (cell: string) => parseInt(cell) || 0;
export const cellCount = ({ cells }: Puzzle) => cells.flat().filter((cell) => !cell.startsWith("x")).length;

/** The row or column that a car slides along, such as "row 3". */
export function laneOf(rows: Rows, car: string): string {
  const [first, second] = placesNamed(rows, car);
  return first?.[0] === second?.[0] ? `row ${first?.[0]}` : `column ${first?.[1]}`;
}

export const isHorizontal = (rows: Rows, car: string) => laneOf(rows, car).startsWith("row");

/** The first of A to Z, A1 to Z1 and so on that no piece has. */
export function freshName(rows: Rows): string {
  const used = new Set(rows.flat());
  for (let index = 0; ; index++) {
    const name = String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26)));
    if (!used.has(name)) return name;
  }
}

export function put(rows: Rows, [row, column]: Place, cell: string): void {
  const line = rows[row - 1];
  if (line?.[column - 1] !== undefined) line[column - 1] = cell;
}

export function filledRows([rows, columns]: Place, cellAt: (place: Place) => string): Rows {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => cellAt([row + 1, column + 1])));
}

export function puzzleOf(kind: Kind, parts: Partial<Puzzle> & { cells: Rows }): Puzzle {
  const { cells, goal = filledRows(sizeOf(cells), () => "."), target = "", exit = "right", colour = "black" } = parts;
  return { kind, cells, goal, target, exit, stones: 2, colour, ...noProgress() };
}

export function emptyPuzzle(kind: Kind, size: Place): Puzzle {
  if (kind !== "tiles") return puzzleOf(kind, { cells: filledRows(size, () => kinds[kind].blank) });
  const ordered = () => filledRows(size, (place) => (samePlace(place, size) ? "." : String((place[0] - 1) * size[1] + place[1])));
  return puzzleOf(kind, { cells: ordered(), goal: ordered() });
}

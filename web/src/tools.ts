// The editor's tools. A stroke is the cells that a drag has passed, or the one that was tapped.
import { nextNumber } from "./counting.ts";
import type { Place } from "./engine.ts";
import { at, freshName, isHorizontal, isPiece, type Kind, numberIn, placesNamed, placesOf, put, type Puzzle } from "./puzzle.ts";

interface Gesture {
  /** The number in the box. */
  number: number;
  /** The cell across the grid line that was nearest to the pointer. The keyboard has none. */
  across: Place | undefined;
}

export interface Tool {
  name: string;
  help: string;
  /** Changes a copy of the puzzle as it was before the stroke. */
  apply(puzzle: Puzzle, stroke: [Place, ...Place[]], gesture: Gesture): void;
}

const lastOf = (stroke: [Place, ...Place[]]) => stroke.at(-1) ?? stroke[0];
const wallsOf = (cell: string) => cell.replace(/^[^_|]*/, "");

function removePiece(puzzle: Puzzle, name: string): void {
  for (const rows of isPiece(name) ? [puzzle.cells, puzzle.goal] : []) {
    for (const place of placesNamed(rows, name)) put(rows, place, ".");
  }
  if (puzzle.target === name) puzzle.target = "";
}

/** The first cell decides whether the stroke sets the mark or clears it. */
function painter(name: string, help: string, mark: string, blank = "."): Tool {
  return { name, help, apply(puzzle, stroke) {
    const cell = at(puzzle.cells, stroke[0]) === mark ? blank : mark;
    for (const place of stroke) {
      if (puzzle.kind === "blocks" || puzzle.kind === "rush") removePiece(puzzle, at(puzzle.cells, place));
      put(puzzle.cells, place, cell);
    }
  } };
}

/** Closes the gaps in a Zip's numbers. */
export function renumber({ cells }: Puzzle): void {
  placesOf(cells).filter((place) => numberIn(at(cells, place)) > 0)
    .sort((one, other) => numberIn(at(cells, one)) - numberIn(at(cells, other)))
    .forEach((place, index) => { put(cells, place, `${index + 1}${wallsOf(at(cells, place))}`); });
}

/** The number leaves any other cell. 0 empties the cell. */
export function putClue({ cells }: Puzzle, place: Place, number: number): void {
  for (const old of placesOf(cells).filter((cell) => number > 0 && numberIn(at(cells, cell)) === number)) {
    put(cells, old, `.${wallsOf(at(cells, old))}`);
  }
  put(cells, place, `${number || "."}${wallsOf(at(cells, place))}`);
}

function clueTool(help: string, numberFor: (puzzle: Puzzle, gesture: Gesture) => number): Tool {
  return { name: "Number", help, apply(puzzle, [place], gesture) {
    putClue(puzzle, place, numberIn(at(puzzle.cells, place)) > 0 ? 0 : numberFor(puzzle, gesture));
  } };
}

/** The pairs of cells that a stroke parts: along the line that the pointer began on, or each pair that the keys cross. */
function partedBy(stroke: [Place, ...Place[]], across: Place | undefined): [Place, Place][] {
  if (!across) return stroke.slice(1).map((place, index) => [stroke[index] ?? place, place]);
  const [first] = stroke;
  const isUpright = across[0] === first[0];
  return stroke.map(([row, column]) => (isUpright ? [[row, first[1]], [row, across[1]]] : [[first[0], column], [across[0], column]]));
}

const zipWall: Tool = {
  name: "Wall",
  help: "Tap the line between two cells to put a wall there, or to remove it. On a keyboard, drag across the line.",
  apply({ cells }, stroke, { across }) {
    // A wall is written after the cell above it, or on its left.
    const walls = partedBy(stroke, across).map(([one, other]) =>
      ({ place: [Math.min(one[0], other[0]), Math.min(one[1], other[1])] as Place, sign: one[0] === other[0] ? "|" : "_" }));
    const adds = walls[0] && !at(cells, walls[0].place).includes(walls[0].sign);
    for (const { place, sign } of walls) {
      const cell = at(cells, place);
      const kept = ["_", "|"].filter((wall) => (wall === sign ? adds : cell.includes(wall)));
      put(cells, place, cell.replace(/[_|]/g, "") + kept.join(""));
    }
  },
};

function pieceTool(name: string, help: string, isCar: boolean): Tool {
  return { name, help, apply(puzzle, stroke) {
    const [first] = stroke;
    if (stroke.length === 1 && (isCar || isPiece(at(puzzle.cells, first)))) {
      removePiece(puzzle, at(puzzle.cells, first));
      return;
    }
    const axis = stroke[1]?.[0] === first[0] ? 0 : 1;
    const turn = stroke.findIndex((place) => place[axis] !== first[axis]);
    const places = isCar && turn > 0 ? stroke.slice(0, turn) : stroke;
    for (const place of places) removePiece(puzzle, at(puzzle.cells, place));
    const piece = freshName(puzzle.cells);
    for (const place of places) put(puzzle.cells, place, piece);
    if (isCar && !puzzle.target) aim(puzzle, piece);
  } };
}

/** Makes the car the target, and turns the exit to its lane if need be. */
function aim(puzzle: Puzzle, car: string): void {
  const sides = isHorizontal(puzzle.cells, car) ? ["right", "left"] : ["down", "up"];
  const kept = sides.indexOf(puzzle.exit);
  puzzle.exit = sides[puzzle.target === car ? 1 - kept : Math.max(kept, 0)] ?? "right";
  puzzle.target = car;
}

const goalTool: Tool = {
  name: "Goal",
  help: "Drag a piece to where it must end. Tap it to take its goal away.",
  apply({ cells, goal }, stroke) {
    const [from, to] = [stroke[0], lastOf(stroke)];
    const name = at(cells, from);
    const places = placesNamed(cells, name).map(([row, column]): Place => [row + to[0] - from[0], column + to[1] - from[1]]);
    if (!isPiece(name) || places.some((place) => ["", "#"].includes(at(cells, place)))) return;
    for (const other of new Set([name, ...(stroke.length > 1 ? places.map((place) => at(goal, place)) : [])])) {
      for (const place of placesNamed(goal, other)) put(goal, place, ".");
    }
    for (const place of stroke.length > 1 ? places : []) put(goal, place, name);
  },
};

function swapper(name: string, help: string, grid: "cells" | "goal"): Tool {
  return { name, help, apply(puzzle, stroke) {
    const first = at(puzzle[grid], stroke[0]);
    put(puzzle[grid], stroke[0], at(puzzle[grid], lastOf(stroke)));
    put(puzzle[grid], lastOf(stroke), first);
  } };
}

const hole = painter("Hole", "Tap or drag to take cells out of the board, or to put them back.", "x");
const wall = painter("Wall", "Tap or drag to build walls, or to remove them.", "#");
const givens = [clueTool("Tap a cell to write the number in the box there, or type one. Tap a number to rub it out.", (_, { number }) => number), hole];

export const tools: Record<Kind, Tool[]> = {
  zip: [clueTool("Tap a cell to give it the least number that is missing, or type one. Tap a number to rub it out.", (puzzle) => nextNumber(puzzle, 1)), zipWall, hole],
  numbrix: givens,
  hidato: givens,
  snake: [painter("Hole", hole.help, ".", "#")],
  rush: [pieceTool("Car", "Drag along a row or a column to park a car. Tap a car to remove it.", true), {
    name: "Red car",
    help: "Tap the car that must leave. Tap it again to move the exit to the other side.",
    apply(puzzle, [place]) { if (isPiece(at(puzzle.cells, place))) aim(puzzle, at(puzzle.cells, place)); },
  }, wall],
  blocks: [pieceTool("Piece", "Drag over the cells of a new piece. Tap a piece to remove it.", false), goalTool, wall,
    painter("Gate", "Tap to set a gate, which only a piece with a goal may enter.", "-1")],
  tiles: [swapper("Swap", "Drag a tile onto another cell to swap the two.", "cells"),
    swapper("Swap goals", "Drag from one cell to another to swap their small numbers.", "goal")],
  go: [painter("Black", "Tap or drag to set black stones, or to remove them.", "1", "0"),
    painter("White", "Tap or drag to set white stones, or to remove them.", "2", "0")],
};

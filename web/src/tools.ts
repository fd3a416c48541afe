// The editor's tools. A stroke is the cells that a drag has passed, or the one that was tapped.
import type { Place } from "./engine.ts";
import { at, isPiece, type Kind, numberIn, placesNamed, placesOf, put, type Puzzle } from "./puzzle.ts";

export interface Tool {
  name: string;
  help: string;
  /** Changes a copy of the puzzle as it was before the stroke. */
  apply(puzzle: Puzzle, stroke: [Place, ...Place[]], number: number): void;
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
    if (puzzle.kind === "zip") renumber(puzzle);
  } };
}

/** Closes the gaps in a Zip's numbers. */
function renumber({ cells }: Puzzle): void {
  placesOf(cells).filter((place) => numberIn(at(cells, place)) > 0)
    .sort((one, other) => numberIn(at(cells, one)) - numberIn(at(cells, other)))
    .forEach((place, index) => { put(cells, place, `${index + 1}${wallsOf(at(cells, place))}`); });
}

function zipWall(name: string, help: string, sign: "_" | "|"): Tool {
  return { name, help, apply({ cells }, stroke) {
    const adds = !at(cells, stroke[0]).includes(sign);
    for (const place of stroke) {
      const cell = at(cells, place);
      const kept = ["_", "|"].filter((wall) => (wall === sign ? adds : cell.includes(wall)));
      put(cells, place, cell.replace(/[_|]/g, "") + kept.join(""));
    }
  } };
}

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
    const used = new Set(puzzle.cells.flat());
    const nameOf = (index: number) => String.fromCharCode(65 + (index % 26)) + (index < 26 ? "" : String(Math.floor(index / 26)));
    let index = 0;
    while (used.has(nameOf(index))) index++;
    for (const place of places) put(puzzle.cells, place, nameOf(index));
    if (isCar && !puzzle.target) aim(puzzle, nameOf(index));
  } };
}

/** Makes the car the target, and turns the exit to its lane if need be. */
function aim(puzzle: Puzzle, car: string): void {
  const [first, second] = placesNamed(puzzle.cells, car);
  const sides = first?.[0] === second?.[0] ? ["right", "left"] : ["down", "up"];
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
const givens: Tool[] = [{
  name: "Number",
  help: "Tap a cell to write the number in the box there. Tap a number to rub it out.",
  apply({ cells }, stroke, number) {
    if (numberIn(at(cells, stroke[0])) > 0) {
      put(cells, stroke[0], ".");
      return;
    }
    for (const old of placesNamed(cells, String(number))) put(cells, old, ".");
    put(cells, stroke[0], String(number));
  },
}, hole];

export const tools: Record<Kind, Tool[]> = {
  zip: [{
    name: "Number",
    help: "Tap the cells of 1, 2, 3… in order. Tap a number to rub it out.",
    apply(puzzle, [place]) {
      const cell = at(puzzle.cells, place);
      put(puzzle.cells, place, (numberIn(cell) > 0 ? "." : "99999") + wallsOf(cell));
      renumber(puzzle);
    },
  }, zipWall("Wall right", "Tap a cell to put a wall on its right.", "|"), zipWall("Wall below", "Tap a cell to put a wall under it.", "_"), hole],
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

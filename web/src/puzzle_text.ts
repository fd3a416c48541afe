// A puzzle as the text that quod reads.
import { type Input, Refusal, type Rows } from "./engine.ts";
import { freshName, isPiece, kinds, laneOf, numberIn, placesNamed, type Puzzle, sizeOf } from "./puzzle.ts";

const gridOf = (rows: Rows, lines = rows.map((line) => line.join(" "))) => `${sizeOf(rows).join(" ")}\n${lines.join("\n")}\n`;
const plainText = ({ kind, cells, goal }: Puzzle) => gridOf(cells) + (kinds[kind].problem === "blocks" ? `\n${gridOf(goal)}` : "");

/** What the visitor must still enter before the puzzle can be played. */
function lackOf({ kind, cells, goal, target }: Puzzle): string | undefined {
  if (kind === "rush" && !cells.flat().some(isPiece)) return "There is no car yet. Choose Edit, and drag along a row to park one.";
  if (kind === "rush" && !target) return "Choose the red car: under Edit, take the Red car tool and tap the car that must leave.";
  if (kind === "blocks" && !goal.flat().some(isPiece)) return "No piece has a goal yet. Under Edit, take the Goal tool and drag a piece to where it must end.";
  if (kind === "snake" && !cells.flat().includes("#")) return "Every cell is a hole. Under Edit, tap the cells that the line must visit.";
  if (kind !== "zip") return undefined;
  const numbers = new Set(cells.flat().map(numberIn).filter(Boolean));
  if (numbers.size < 2) return "A Zip needs the numbers 1 and 2 at least. Under Edit, tap their cells.";
  const missing = Array.from(numbers, (_, index) => index + 1).find((number) => !numbers.has(number));
  return missing ? `Number ${missing} is missing. Under Edit, tap its cell, or choose Renumber to close the gap.` : undefined;
}

/** Throws a Refusal if the puzzle is not finished. */
export function inputOf(puzzle: Puzzle): Input {
  const lack = lackOf(puzzle);
  if (lack) throw new Refusal(lack);
  const { problem } = kinds[puzzle.kind];
  const text = plainText(puzzle);
  // The visitor sees the board, and a saved link must keep its puzzle, so no doubt refuses it.
  if (problem === "blocks") return { problem, text, options: { guess: true } };
  if (problem === "rush") return { problem, text, options: { exit: puzzle.exit, car: puzzle.target } };
  return { problem, text, options: problem === "capture" ? { stones: puzzle.stones, as: puzzle.colour } : {} };
}

/** The reader knows the red car by its lane and its name, so no other car there may have such a name. */
function withPlainRedCar({ cells, target }: Puzzle): Rows {
  const isRedName = (name: string) => /^[AXRPr*]$/.test(name);
  const renamed = (rows: Rows, one: string, other: string) =>
    rows.map((line) => line.map((name) => (name === one ? other : name === other ? one : name)));
  const red = isRedName(target) ? target : "X";
  const rivals = (rows: Rows) => rows.flat().filter((name) => name !== red && isRedName(name) && laneOf(rows, name) === laneOf(rows, red));
  let rows = renamed(cells, target, red);
  for (const rival of new Set(rivals(rows))) rows = renamed(rows, rival, freshName([...rows, [..."AXRP"]]));
  return rows;
}

/** A text that gives the puzzle with no options: in Rush Hour an arrow marks the exit. */
export function wholeTextOf(puzzle: Puzzle): string {
  const [car] = puzzle.kind === "rush" ? placesNamed(puzzle.cells, puzzle.target) : [];
  if (!car) return plainText(puzzle);
  const cells = withPlainRedCar(puzzle);
  const width = Math.max(...cells.flat().map((name) => name.length));
  const lines = cells.map((line, row) => {
    const text = line.map((name) => name.padEnd(width)).join(" ");
    if (puzzle.exit === "left") return `${row + 1 === car[0] ? "<" : " "} ${text}`;
    return puzzle.exit === "right" && row + 1 === car[0] ? `${text} >` : text;
  });
  const indent = " ".repeat((car[1] - 1) * (width + 1));
  if (puzzle.exit === "up") lines.unshift(`${indent}^`);
  if (puzzle.exit === "down") lines.push(`${indent}v`);
  return gridOf(cells, lines);
}

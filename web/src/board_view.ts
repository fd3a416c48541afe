// Shows a board as a grid of cells, and turns pointer and keys into strokes.
import { placesByNumber } from "./counting.ts";
import type { Place, Rows } from "./engine.ts";
import { at, isFilledIn, isPiece, isSliding, numberIn, placesNamed, placesOf, type Puzzle, samePlace, sizeOf } from "./puzzle.ts";

export interface Marks {
  /** The position of a sliding puzzle that is being played. */
  cells?: Rows | undefined;
  taken?: Place[] | undefined;
  hinted?: Place[];
  showsProgress?: boolean;
}

export interface Strokes {
  /** `across` is the cell beyond the grid line that is nearest to the pointer. */
  begin(place: Place, across?: Place): void;
  extend(place: Place): void;
  end(): void;
  /** A digit, or nothing to rub the number out. */
  type(place: Place, digit: string): void;
}

interface Look {
  classes: string[];
  text?: string;
  corner?: string;
  label: string;
}

const sides = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] } as const;
const arrowKeys: Record<string, readonly [number, number] | undefined> =
  { ArrowUp: sides.up, ArrowRight: sides.right, ArrowDown: sides.down, ArrowLeft: sides.left };
const beside = ([row, column]: Place, [down, across]: readonly [number, number]): Place => [row + down, column + across];
const joins = (rows: Rows, place: Place, prefix: string) =>
  Object.entries(sides).filter(([, step]) => at(rows, beside(place, step)) === at(rows, place)).map(([side]) => prefix + side);

function slidingLook(puzzle: Puzzle, cells: Rows, place: Place): Look {
  const name = at(cells, place);
  const goal = at(puzzle.goal, place);
  const classes = at(puzzle.cells, place) === "-1" ? ["gate"] : [];
  const corner = isPiece(goal) && (puzzle.kind === "tiles" || samePlace(placesNamed(puzzle.goal, goal)[0], place)) ? goal : "";
  const aside = (classes.length > 0 ? ", gate" : "") + (isPiece(goal) ? `, goal of ${goal}` : "");
  if (isPiece(goal) && puzzle.kind === "blocks") classes.push("goal", ...joins(puzzle.goal, place, "goal-"));
  if (!isPiece(name)) return { classes: name === "#" ? ["solid"] : classes, corner, label: (name === "#" ? "wall" : "empty") + aside };
  const isStarred = puzzle.kind === "rush" ? name === puzzle.target : puzzle.kind === "blocks" && puzzle.goal.flat().includes(name);
  const isHome = puzzle.kind === "tiles" && name === goal;
  const own = placesNamed(cells, name);
  const isFirst = samePlace(own[0], place);
  const star = isStarred && samePlace(own.at(-1), place) ? "★" : "";
  const hue = puzzle.kind === "tiles" ? 0 : (name.charCodeAt(0) + name.length) % 4;
  return {
    classes: [...classes, "piece", isStarred ? "starred" : `hue-${isHome ? 1 : hue}`, ...joins(cells, place, "")],
    text: (isFirst ? name : "") + star,
    corner,
    label: `${isStarred ? "starred " : ""}piece ${name}${aside}`,
  };
}

function goLook(puzzle: Puzzle, marks: Marks, place: Place): Look {
  const isPlayed = marks.showsProgress && puzzle.path.some((stone) => samePlace(stone, place));
  const colour = isPlayed ? puzzle.colour : { 1: "black", 2: "white" }[at(puzzle.cells, place)];
  const isTaken = marks.taken?.some((stone) => samePlace(stone, place));
  if (!colour) return { classes: [], label: "empty" };
  return { classes: ["stone", colour === "white" ? "white" : "black"], text: isPlayed ? "+" : isTaken ? "×" : "",
    label: `${colour} stone${isPlayed ? ", played" : isTaken ? ", captured" : ""}` };
}

function pathLook(puzzle: Puzzle, place: Place, step: number | undefined): Look {
  const cell = at(puzzle.cells, place);
  const walls = [...(cell.includes("|") ? ["wall-right"] : []), ...(cell.includes("_") ? ["wall-below"] : [])];
  const aside = walls.map((name) => `, ${name.replace("-", " ")}`).join("");
  if (cell.startsWith(puzzle.kind === "snake" ? "." : "x")) return { classes: ["solid"], label: "hole" };
  const isDrawn = step !== undefined && (puzzle.kind === "zip" || puzzle.kind === "snake");
  const drawn = isDrawn ? `, step ${step + 1}` : "";
  if (numberIn(cell) > 0) return { classes: ["given", ...walls], text: String(numberIn(cell)), label: `given ${numberIn(cell)}${drawn}${aside}` };
  const entry = step === undefined || isDrawn ? "" : String(puzzle.numbers[step] ?? "");
  return { classes: ["entry", ...walls], text: entry, label: `${entry || "empty"}${drawn}${aside}` };
}

/** The drawn path, or the links between consecutive numbers. */
function lineOf(puzzle: Puzzle): string {
  const point = ([row, column]: Place) => `${column - 0.5} ${row - 0.5}`;
  if (puzzle.kind === "zip" || puzzle.kind === "snake") {
    return puzzle.path.map((place, index) => `${index === 0 ? `M${point(place)}` : ""}L${point(place)}`).join("");
  }
  if (!isFilledIn(puzzle.kind)) return "";
  const places = placesByNumber(puzzle);
  return [...places].map(([number, place]) => {
    const next = places.get(number + 1);
    return next ? `M${point(place)}L${point(next)}` : "";
  }).join("");
}

export class BoardView {
  private readonly grid: HTMLElement;
  private cells: HTMLElement[] = [];
  private size: Place = [0, 0];
  private focus: Place = [1, 1];
  private last: Place | undefined;
  private slidesPieces = false;

  constructor(private readonly root: HTMLElement, private readonly strokes: Strokes) {
    this.grid = root.querySelector("[role=grid]") as HTMLElement;
    this.grid.addEventListener("pointerdown", (event) => {
      const point = this.pointOf(event);
      const place = this.nearestTo(point);
      if (event.button !== 0) return;
      this.grid.setPointerCapture(event.pointerId);
      this.begin(place, this.acrossNearestLine(point, place));
    });
    this.grid.addEventListener("pointermove", (event) => {
      if (this.last && event.buttons !== 0) this.extendTo(this.reachedFrom(this.last, this.pointOf(event)));
    });
    for (const type of ["pointerup", "pointercancel", "focusout"]) {
      this.grid.addEventListener(type, (event) => { if (event.type !== "focusout" || !this.grid.contains((event as FocusEvent).relatedTarget as Node)) this.end(); });
    }
    this.grid.addEventListener("keydown", (event) => { this.press(event); });
    this.grid.addEventListener("keyup", (event) => { if (event.key === "Shift") this.end(); });
  }

  show(puzzle: Puzzle, marks: Marks): void {
    this.resize(sizeOf(puzzle.cells));
    this.root.className = `board ${puzzle.kind}`;
    this.slidesPieces = isSliding(puzzle.kind) && marks.showsProgress === true;
    const steps = new Map(marks.showsProgress ? puzzle.path.map((place, index) => [String(place), index]) : []);
    const position = marks.cells ?? puzzle.cells;
    for (const place of placesOf(puzzle.cells)) {
      const look = isSliding(puzzle.kind) ? slidingLook(puzzle, position, place)
        : puzzle.kind === "go" ? goLook(puzzle, marks, place) : pathLook(puzzle, place, steps.get(String(place)));
      const isHinted = marks.hinted?.some((hinted) => samePlace(hinted, place));
      const cell = this.cellAt(place);
      const className = ["cell", ...look.classes, isHinted ? "hinted" : ""].join(" ");
      const label = `${look.label}${isHinted ? ", hint" : ""}`;
      if (cell?.firstChild && (cell.className !== className || cell.ariaLabel !== label || cell.textContent !== (look.text ?? ""))) {
        cell.className = className;
        cell.ariaLabel = label;
        cell.dataset.corner = look.corner ?? "";
        cell.firstChild.textContent = look.text ?? "";
      }
    }
    this.root.querySelector("path")?.setAttribute("d", marks.showsProgress ? lineOf(puzzle) : "");
    this.showExit(puzzle);
  }

  private showExit(puzzle: Puzzle): void {
    const exit = this.root.querySelector(".exit") as HTMLElement;
    const [car] = puzzle.kind === "rush" ? placesNamed(puzzle.cells, puzzle.target) : [];
    exit.hidden = !car;
    const [row, column] = car ?? [0, 0];
    const [sign, top, left] = { up: ["▲", 0, column], down: ["▼", this.size[0] + 1, column], left: ["◀", row, 0] }[puzzle.exit]
      ?? ["▶", row, this.size[1] + 1];
    const share = (line: unknown, lines: number) => `${Math.min(Math.max((Number(line) - 0.5) / lines, -0.02), 1.02) * 100}%`;
    exit.textContent = `${String(sign)}\uFE0E`;
    exit.ariaLabel = `The exit is ${puzzle.exit}`;
    Object.assign(exit.style, { top: share(top, this.size[0]), left: share(left, this.size[1]) });
  }

  private cellAt([row, column]: Place): HTMLElement | undefined {
    const isInside = row >= 1 && column >= 1 && column <= this.size[1];
    return isInside ? this.cells[(row - 1) * this.size[1] + column - 1] : undefined;
  }

  private resize(size: Place): void {
    if (samePlace(size, this.size)) return;
    this.size = size;
    this.root.style.setProperty("--rows", String(size[0]));
    this.root.style.setProperty("--columns", String(size[1]));
    this.root.querySelector("svg")?.setAttribute("viewBox", `0 0 ${size[1]} ${size[0]}`);
    this.grid.innerHTML = `<div role="row">${'<div role="gridcell" tabindex="-1"><span></span></div>'.repeat(size[1])}</div>`.repeat(size[0]);
    this.cells = [...this.grid.querySelectorAll<HTMLElement>("[role=gridcell]")];
    this.moveFocus([1, 1]);
  }

  private moveFocus(place: Place): void {
    this.cellAt(this.focus)?.setAttribute("tabindex", "-1");
    this.focus = place;
    this.cellAt(place)?.setAttribute("tabindex", "0");
  }

  /** In rows and columns, with the middle of each cell at whole numbers. */
  private pointOf(event: PointerEvent): Place {
    const box = this.grid.getBoundingClientRect();
    return [((event.clientY - box.top) / box.height) * this.size[0] + 0.5, ((event.clientX - box.left) / box.width) * this.size[1] + 0.5];
  }

  private nearestTo(point: Place): Place {
    const along = (axis: 0 | 1) => Math.min(Math.max(Math.round(point[axis]), 1), this.size[axis]);
    return [along(0), along(1)];
  }

  private acrossNearestLine(point: Place, place: Place): Place | undefined {
    const distance = ([row, column]: Place) => Math.hypot(point[0] - row, point[1] - column);
    return Object.values(sides).map((step) => beside(place, step)).filter((next) => this.cellAt(next))
      .sort((one, other) => distance(one) - distance(other))[0];
  }

  private reachedFrom(last: Place, point: Place): Place {
    const nearest = this.nearestTo(point);
    if (this.slidesPieces) {
      // A piece follows the pointer anywhere, once that is clearly past the edge of its cell.
      const along = (axis: 0 | 1) => (Math.abs(point[axis] - last[axis]) > 0.6 ? nearest : last)[axis];
      return [along(0), along(1)];
    }
    // Only the middle of a cell counts, so that a diagonal drag does not catch the cells beside it.
    return Math.hypot(point[0] - nearest[0], point[1] - nearest[1]) <= 0.42 ? nearest : last;
  }

  private begin(place: Place, across?: Place): void {
    this.end();
    this.moveFocus(place);
    this.strokes.begin(this.last = place, across);
  }

  /** A quick drag skips cells, so this goes through them. */
  private extendTo(place: Place): void {
    while (this.last && !samePlace(this.last, place)) {
      const [down, across] = [place[0] - this.last[0], place[1] - this.last[1]];
      const isDiagonal = this.root.classList.contains("hidato") && Math.abs(down) === Math.abs(across);
      const isDown = Math.abs(down) > Math.abs(across);
      this.last = beside(this.last, [isDown || isDiagonal ? Math.sign(down) : 0, isDown ? 0 : Math.sign(across)]);
      this.strokes.extend(this.last);
    }
  }

  private end(): void {
    if (this.last) this.strokes.end();
    this.last = undefined;
  }

  /** Enter or Space taps, Shift with an arrow drags, and digits are typed. */
  private press(event: KeyboardEvent): void {
    const step = arrowKeys[event.key];
    if (event.key === "Enter" || event.key === " ") {
      this.begin(this.focus);
      this.end();
    } else if (/^(\d|Backspace|Delete)$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      this.strokes.type(this.focus, event.key.replace(/\D/g, ""));
    } else if (step) {
      const next = beside(this.focus, step);
      if (this.cellAt(next)) {
        if (event.shiftKey && !this.last) this.begin(this.focus);
        if (event.shiftKey) this.extendTo(next);
        this.moveFocus(next);
        this.cellAt(next)?.focus();
      }
    } else {
      return;
    }
    event.preventDefault();
  }
}

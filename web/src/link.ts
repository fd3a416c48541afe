// The state as a link's fragment: `#1.` and its JSON in base64url. People keep these links, so every
// later version must still read this one.
import { Refusal } from "./engine.ts";
import { kinds, longestSide, type State } from "./puzzle.ts";

const version = "1";

export function linkOf(state: State): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(state)), (byte) => String.fromCharCode(byte));
  return `#${version}.${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The fragment, if the text is the address of a quod page on any site. */
export const linkIn = (text: string) => /^[^\s#]*(#\d+\.ey[\w-]*)$/.exec(text.trim())?.[1];

const isText = (value: unknown) => typeof value === "string";
const isListOf = (value: unknown, fits: (item: unknown) => boolean): value is unknown[] => Array.isArray(value) && value.every(fits);

function isState(value: unknown): value is State {
  const fields = Object(value) as Record<string, unknown>;
  if (fields.kind === "contest") return isText(fields.text) && isText(fields.problem) && Object.hasOwn(TEXTS, fields.problem);
  const first = Array.isArray(fields.cells) ? (fields.cells as unknown[]) : [];
  const width = Array.isArray(first[0]) ? first[0].length : 0;
  const isRow = (row: unknown) => isListOf(row, (cell) => isText(cell) && /^[!-~]{1,12}$/.test(cell)) && row.length === width;
  const isGrid = (rows: unknown) => isListOf(rows, isRow) && rows.length === first.length;
  return isText(fields.kind) && Object.hasOwn(kinds, fields.kind)
    && width > 0 && Math.max(width, first.length) <= longestSide && isGrid(fields.cells) && isGrid(fields.goal)
    && [fields.target, fields.exit, fields.colour].every(isText) && Number.isInteger(fields.stones)
    && isListOf(fields.path, (place) => isListOf(place, Number.isInteger) && place.length === 2)
    && isListOf(fields.numbers, Number.isInteger) && isListOf(fields.steps, isText);
}

export function stateOf(link: string): State {
  const [, number, data = ""] = /^#(\d+)\.(.*)$/.exec(link) ?? [];
  if (number !== undefined && number !== version) {
    throw new Refusal(`This link has version ${number}, and this page reads version ${version}. It needs a newer quod.`);
  }
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const state: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (isState(state)) return state;
  } catch {
    // The same message serves.
  }
  throw new Refusal("This link is damaged, perhaps cut short, so its puzzle cannot be opened.");
}

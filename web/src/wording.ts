// quod words its messages for the command line. This words them for the page.

/** The labels of the paste dialog's fields, by the option that each one sets. */
export const settingLabels = {
  car: "Red car",
  exit: "Exit",
  goal: "Tile order",
  width: "Cells in a row",
  empty: "Empty mark",
  hole: "Missing mark",
  position: "Position",
  move: "Stop after move",
  guess: "Ignore doubts",
} as const;

export type Setting = keyof typeof settingLabels;

const isSetting = (name: string): name is Setting => Object.hasOwn(settingLabels, name);
const option = /--([a-z]+)(?: (?:MARK|N)\b)?/g;
/** The visitor's own text stands between backticks, and is never reworded. */
const quotation = /`(.+?)`/;

function reworded(message: string, reword: (words: string) => string): string {
  const text = message.split(quotation).map((part, index) => (index % 2 === 1 ? `“${part}”` : reword(part))).join("");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function settingsNamedIn(message: string): Setting[] {
  return Array.from(message.matchAll(option), ([, name = ""]) => name).filter(isSetting);
}

/** Beside the board, where no option can be given. */
export function withoutOptions(message: string): string {
  return reworded(message, (words) => words.replace(/ \([^()]*--[a-z][^()]*\)/g, "").replace(/[;:] [^;:]*--[a-z][^;:]*/g, ""));
}

/** In the paste dialog, where an option is a field. */
export function withSettings(message: string): string {
  return reworded(message, (words) => words
    .replace(/[;:] only --[a-z]+[^;:]*/g, "")
    .replace(option, (whole, name: string) => (isSetting(name) ? `“${settingLabels[name]}”` : whole)));
}

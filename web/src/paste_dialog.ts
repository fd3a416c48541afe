// Opens a text that the visitor brings, and asks about it where it is in doubt.
import { type Options, Refusal } from "./engine.ts";
import { linkIn, stateOf } from "./link.ts";
import { type Kind, kinds, type Puzzle, type State } from "./puzzle.ts";
import { wholeTextOf } from "./puzzle_text.ts";
import { isPlausible, otherKindOf, read } from "./reading.ts";
import { element, field, on, selectLine } from "./shell.ts";
import { type Setting, settingLabels, settingsNamedIn, withSettings } from "./wording.ts";

const grids: Kind[] = ["zip", "numbrix", "hidato", "snake", "rush", "blocks", "tiles"];

/** Each setting is a field: one of `words`, or else an input of that type. */
const settings: Record<Setting, { kinds: Kind[]; type?: "number" | "checkbox"; words?: string[] }> = {
  car: { kinds: ["rush"] },
  exit: { kinds: ["rush"], words: ["right", "left", "up", "down"] },
  goal: { kinds: ["blocks", "tiles"], words: ["gap-last", "gap-first", "spiral"] },
  width: { kinds: grids, type: "number" },
  empty: { kinds: grids },
  hole: { kinds: grids },
  position: { kinds: ["go"], words: ["setup", "end"] },
  move: { kinds: ["go"], type: "number" },
  guess: { kinds: grids.filter((kind) => kind !== "snake"), type: "checkbox" },
};
const settingsOf = (kind: Kind) => (Object.keys(settings) as Setting[]).filter((name) => settings[name].kinds.includes(kind));

function fieldFor(name: Setting): HTMLElement {
  const { type = "text", words } = settings[name];
  const input = words ? document.createElement("select") : Object.assign(document.createElement("input"), { type, autocapitalize: "off" });
  input.id = `setting-${name}`;
  if (words) input.append(new Option("as in the text", ""), ...words.map((word) => new Option(word)));
  const label = document.createElement("label");
  label.append(`${settingLabels[name]} `, input);
  return label;
}

/** Of an opened file, the dialog shows only so much. */
const longestShown = 1 << 16;

export class PasteDialog {
  private readonly dialog = element("paste") as HTMLDialogElement;
  private kind: Kind = "zip";
  private text = "";
  /** The text of the puzzle on screen, if the dialog began with it. */
  private ownText: string | undefined;
  private offered: Kind | undefined;

  constructor(private readonly show: (state: State, warnings?: string[]) => void) {
    on("text", "input", () => {
      this.text = field("text").value;
      this.tell("");
    });
    // After an offer of another kind, Open means that the visitor insists.
    on("paste-open", "click", () => this.open(this.offered !== undefined));
    on("paste-other", "click", () => this.bring(this.offered ?? this.kind, this.text));
    on("paste-close", "click", () => { this.dialog.close(); });
  }

  edit(puzzle: Puzzle): void {
    this.reset(puzzle.kind, wholeTextOf(puzzle));
    this.ownText = this.text;
    this.dialog.showModal();
    field("text").select();
  }

  /** The dialog appears only if the text needs it. */
  async bring(kind: Kind, text: string): Promise<void> {
    this.reset(kind, text);
    await this.open(false);
  }

  /** A setting belongs to one text, so none is left from the last. */
  private reset(kind: Kind, text: string): void {
    this.kind = kind;
    this.text = text;
    this.ownText = undefined;
    field("text").value = text.slice(0, longestShown);
    element("paste-title").textContent = `Paste or open: ${kinds[kind].name}`;
    element("setting-fields").replaceChildren(...settingsOf(kind).map(fieldFor));
    element("settings").removeAttribute("open");
    this.tell("");
  }

  private get options(): Options {
    return Object.fromEntries(settingsOf(this.kind).flatMap((name): [Setting, Options[string]][] => {
      const { value, checked, type } = field(`setting-${name}`);
      if (type === "checkbox") return checked ? [[name, true]] : [];
      return value.trim() === "" ? [] : [[name, type === "number" ? Number(value) : value.trim()]];
    }));
  }

  private async open(insists: boolean): Promise<void> {
    const { kind, text, options } = this;
    if (text === this.ownText && Object.keys(options).length === 0) {
      this.dialog.close();
      return;
    }
    const link = linkIn(text);
    try {
      const { puzzle, warnings } = link ? { puzzle: stateOf(link), warnings: [] } : await read(kind, text, options);
      const other = link || insists || puzzle.kind === "contest" || isPlausible(puzzle) ? undefined : await otherKindOf(text, kind);
      if (other) {
        this.tell(`This looks like ${kinds[other].name}, not ${kinds[kind].name}.`, other);
        element("paste-open").textContent = `Open as ${kinds[kind].name}`;
        return;
      }
      this.dialog.close();
      this.show(puzzle, warnings);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.explain(error);
    }
  }

  private async explain({ message, line }: Refusal): Promise<void> {
    if (!line) {
      this.tell(withSettings(message));
      return;
    }
    const reason = withSettings(`Line ${line}: ${message}.`);
    const other = await otherKindOf(this.text, this.kind);
    const { name } = kinds[this.kind];
    if (other) {
      this.tell(`This looks like ${kinds[other].name}, not ${name}.\n${reason}`, other);
      return;
    }
    const [asked] = settingsNamedIn(message).filter((setting) => settingsOf(this.kind).includes(setting));
    this.tell(`${asked ? "quod is unsure how to read this" : "This cannot be read"} as ${name}.\n${reason}\nTo copy a puzzle by hand, choose Edit.`);
    selectLine("text", line);
    if (!asked) return;
    element("settings").setAttribute("open", "");
    element(`setting-${asked}`).scrollIntoView({ block: "center" });
  }

  private tell(fault: string, offered?: Kind): void {
    this.offered = offered;
    element("paste-fault").textContent = fault;
    element("paste-open").textContent = "Open";
    element("paste-open").classList.toggle("main", !offered);
    element("paste-other").hidden = !offered;
    if (fault && !this.dialog.open) this.dialog.showModal();
    if (!offered) return;
    element("paste-other").textContent = `Open as ${kinds[offered].name}`;
    element("paste-other").focus();
  }
}

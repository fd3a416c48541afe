// Starts the page, and opens puzzles: from a link, a text, a file, an example or the generator.
import { contestOf, ContestScreen } from "./contest_screen.ts";
import { type Options, Refusal } from "./engine.ts";
import { History } from "./history.ts";
import { stateOf } from "./link.ts";
import { emptyPuzzle, inputOf, type Kind, kinds, longestSide, puzzleOf, sizeOf, type State } from "./puzzle.ts";
import { PuzzleScreen } from "./puzzle_screen.ts";
import { attempt, element, field, print, rules, say, searching, solver } from "./shell.ts";
import { textOf } from "./text.ts";

const bookletSize = 8;

const history = new History(emptyPuzzle("zip", [6, 6]), () => {
  const { kind } = history.state;
  for (const button of element("kinds").querySelectorAll("button")) button.ariaPressed = String(button.dataset.kind === kind);
  // On a phone the kinds scroll. Keep the chosen one in the middle, with its neighbours in sight.
  const { offsetLeft, offsetWidth } = element(`kind-${kind}`);
  element("kinds").scrollLeft = offsetLeft - (element("kinds").clientWidth - offsetWidth) / 2;
  field("undo").disabled = !history.canUndo;
  field("redo").disabled = !history.canRedo;
  if (kind !== "contest") latest.set(kind, history.state);
  (kind === "contest" ? contests : puzzles).update();
});
const puzzles = new PuzzleScreen(history);
const contests = new ContestScreen(history);
/** Each kind's puzzle, for when the visitor comes back to it. */
const latest = new Map<Kind, State>();
const dialog = element("paste") as HTMLDialogElement;

const currentKind = () => (history.state.kind === "contest" ? "zip" : history.state.kind);
const randomRecipe = () => ({ seed: Math.floor(Math.random() * 2 ** 32), level: Number(field("level").value) });

async function open(kind: Kind, text: string, options: Options = {}, joins = false): Promise<void> {
  // The board keeps its own colours. Who plays is a setting of the puzzle.
  const { as: colour, stones, ...reading } = options;
  const board = await rules.call("read", { problem: kinds[kind].problem, text, options: reading }, {});
  if (Math.max(...sizeOf(board.cells)) > longestSide) {
    throw new Refusal(`This board is ${sizeOf(board.cells).join(" by ")}, and the page shows sides up to ${longestSide}.`);
  }
  const names = board.cells.flat();
  const isTiles = new Set(names).size === names.length && names.every((name) => board.goal?.flat().includes(name));
  const puzzle = puzzleOf(board.goal ? (isTiles ? "tiles" : "blocks") : kind, board);
  history.set({ ...puzzle, colour: String(colour ?? board.colour ?? puzzle.colour), stones: Number(stones ?? puzzle.stones) }, joins);
  await puzzles.enter("play");
  say("", "", board.warnings);
}

async function make(kind: Kind, recipe = randomRecipe(), joins = false): Promise<void> {
  const { text } = await searching(() => solver.call("make", { problem: kinds[kind].problem }, { ...recipe, tiles: kind === "tiles" }));
  await open(kind, text, {}, joins);
}

/** The statements' examples are too small to enjoy, but for Klotski. */
function openExample(kind: Kind, joins = false): Promise<void> {
  if (kind === "blocks" || kind === "go") return open(kind, TEXTS[kinds[kind].problem]?.example ?? "", {}, joins);
  return make(kind, { seed: 1, level: kind === "rush" ? 1 : 0 }, joins);
}

async function openLink(): Promise<void> {
  try {
    history.set(stateOf(location.hash), true);
  } catch (error) {
    const hadLink = location.hash.length > 1;
    await openExample("zip", true);
    if (hadLink) throw error;
  }
}

/** The same words as on the command line, such as `--car X`, which quod's messages name. */
function typedOptions(): Options {
  const pairs = [...field("options").value.matchAll(/--([a-z]+)(?:[ =]+(?!--)(\S+))?/g)];
  return Object.fromEntries(pairs.map(([, name = "", value]) =>
    [name, ["width", "move", "stones"].includes(name) ? Number(value) : value ?? true]));
}

/** The whole of an opened file, of which the dialog shows only the start. */
let brought: string | undefined;

function showPasteDialog(text: string): void {
  field("text").value = text;
  element("paste-fault").textContent = "";
  element("paste-title").textContent = `Paste or open: ${kinds[currentKind()].name}`;
  if (!dialog.open) dialog.showModal();
}

async function openBrought(): Promise<void> {
  try {
    await open(currentKind(), brought ?? field("text").value, typedOptions());
    dialog.close();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showPasteDialog(field("text").value);
    element("paste-fault").textContent = error.message;
  }
}

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  if (history.state.kind === "contest") {
    await contests.open(text);
    return;
  }
  brought = text;
  field("text").value = text.slice(0, 1 << 16);
  await openBrought();
}

function on<Type extends keyof HTMLElementEventMap>(id: string, type: Type, action: (event: HTMLElementEventMap[Type]) => unknown): void {
  element(id).addEventListener(type, (event) => { attempt(async () => { await action(event); }, history.state.kind === "contest"); });
}

for (const [kind, name] of [...Object.entries(kinds).map(([key, { name }]) => [key, name]), ["contest", "Contest problems"]] as [State["kind"], string][]) {
  const button = Object.assign(document.createElement("button"), { id: `kind-${kind}`, textContent: name });
  button.dataset.kind = kind;
  element("kinds").append(button);
  on(button.id, "click", async () => {
    say("");
    const kept = kind === "contest" ? contestOf("sliding") : latest.get(kind);
    if (kept) history.set(kept);
    else await openExample(kind as Kind);
  });
}

on("undo", "click", () => { say(""); history.undo(); });
on("redo", "click", () => { say(""); history.redo(); });
on("cancel", "click", () => { solver.cancel(); say("Cancelled. The puzzle is as you left it."); });
on("new", "click", () => make(currentKind()));
on("example", "click", () => openExample(currentKind()));
on("booklet", "click", async () => {
  print((await searching(() => solver.call("booklet", { problem: kinds[currentKind()].problem }, { ...randomRecipe(), count: bookletSize }))).html);
});
on("bring", "click", () => {
  brought = undefined;
  showPasteDialog(history.state.kind === "contest" ? "" : inputOf(history.state).text);
  field("text").select();
});
on("text", "input", () => { brought = undefined; });
on("paste-open", "click", openBrought);
on("paste-close", "click", () => { dialog.close(); });
for (const id of ["file", "contest-file"]) on(id, "change", () => openFile(field(id).files?.[0]).finally(() => { field(id).value = ""; }));
on("share", "click", async () => {
  if (!history.writeLink()) throw new Refusal("This input is too large for a link.");
  const isCopied = await navigator.clipboard.writeText(location.href).then(() => true, () => false);
  say(isCopied ? "The link is copied. It holds the puzzle and your moves." : "Copy the page's address: it holds the puzzle and your moves.");
});
on("page", "dragover", (event) => { event.preventDefault(); });
on("page", "drop", (event) => {
  if (!event.dataTransfer?.files.length) return undefined;
  event.preventDefault();
  return openFile(event.dataTransfer.files[0]);
});
const isInField = ({ target }: Event) => target instanceof Element && target.closest("textarea, input") !== null;
on("page", "paste", (event) => {
  if (isInField(event) || history.state.kind === "contest") return undefined;
  brought = undefined;
  field("text").value = event.clipboardData?.getData("text") ?? "";
  return openBrought();
});
on("page", "keydown", (event) => {
  if (isInField(event) || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
  event.preventDefault();
  element(event.shiftKey || event.key === "y" ? "redo" : "undo").click();
});
addEventListener("hashchange", () => { attempt(openLink); });
attempt(openLink);

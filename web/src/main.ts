// Starts the page, and opens puzzles: from a link, a text, a file, an example or the generator.
import { contestOf, ContestScreen } from "./contest_screen.ts";
import { Refusal } from "./engine.ts";
import { History } from "./history.ts";
import { linkIn, stateOf } from "./link.ts";
import { PasteDialog } from "./paste_dialog.ts";
import { emptyPuzzle, type Kind, kinds, type State } from "./puzzle.ts";
import { PuzzleScreen } from "./puzzle_screen.ts";
import { read } from "./reading.ts";
import { attempt, element, field, on, print, say, searching, solver, wholeNumberIn } from "./shell.ts";
import { textOf } from "./text.ts";

const history = new History(emptyPuzzle("zip", [6, 6]), () => {
  const { kind } = history.state;
  // What was said, and the link that was shown, were about the state before.
  say("");
  element("link-note").textContent = "";
  element("link-box").hidden = true;
  for (const button of element("kinds").querySelectorAll("button")) button.ariaPressed = String(button.dataset.kind === kind);
  // On a phone the kinds scroll. Keep the chosen one in the middle, with its neighbours in sight.
  const { offsetLeft, offsetWidth } = element(`kind-${kind}`);
  element("kinds").scrollLeft = offsetLeft - (element("kinds").clientWidth - offsetWidth) / 2;
  field("undo").disabled = !history.canUndo;
  field("redo").disabled = !history.canRedo;
  (kind === "contest" ? contests : puzzles).update();
});
const puzzles = new PuzzleScreen(history);
const contests = new ContestScreen(history);
const dialog = new PasteDialog(show);

const currentKind = () => (history.state.kind === "contest" ? "zip" : history.state.kind);
const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** Puts a puzzle in play, and in view: on a phone, the buttons that bring one are far below the board. */
function show(state: State, warnings: string[] = []): void {
  puzzles.mode = "play";
  history.set(state);
  say("", "", warnings);
  scrollTo(0, 0);
}

async function open(kind: Kind, text: string): Promise<void> {
  const { puzzle, warnings } = await read(kind, text);
  show(puzzle, warnings);
}

async function make(kind: Kind, seed: number, level: number): Promise<void> {
  const { text } = await searching(() => solver.call("make", { problem: kinds[kind].problem }, { seed, level, tiles: kind === "tiles" }));
  await open(kind, text);
}

/** The statements' examples are too small to enjoy, but for Klotski. */
function openExample(kind: Kind): Promise<void> {
  if (kind === "blocks" || kind === "go") return open(kind, TEXTS[kinds[kind].problem]?.example ?? "");
  return make(kind, 1, kind === "rush" ? 1 : 0);
}

async function openAddress(): Promise<void> {
  const link = location.hash;
  try {
    show(stateOf(link));
  } catch (error) {
    const last = history.games.get("last");
    if (last) show(last);
    else await openExample("zip");
    if (link.length > 1) throw error;
  }
}

async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  await (history.state.kind === "contest" ? contests.open(text) : dialog.bring(history.state.kind, text));
}

/** A page that came by plain HTTP has no clipboard API, so the link is also copied the old way, from a box. */
async function copyLink(): Promise<void> {
  if (!history.write()) throw new Refusal("This input is too large for a link.");
  const link = location.href;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    element("link-box").hidden = false;
    field("link").value = link;
    field("link").select();
    isCopied = document.execCommand("copy");
  }
  const holds = history.state.kind === "contest" ? "your input" : "the puzzle and your moves";
  element("link-note").textContent = `${isCopied ? "The link is copied" : "Copy the link below"}. It holds ${holds}.`;
}

for (const [kind, name] of [...Object.entries(kinds).map(([key, { name }]) => [key, name]), ["contest", "Contest problems"]] as [State["kind"], string][]) {
  const button = Object.assign(document.createElement("button"), { id: `kind-${kind}`, textContent: name });
  button.dataset.kind = kind;
  element("kinds").append(button);
  on(button.id, "click", async () => {
    const kept = history.games.get(kind);
    if (kept) history.set(kept, kept === history.state);
    else if (kind === "contest") history.set(contestOf("sliding"));
    else await openExample(kind);
  });
}

on("undo", "click", () => { history.undo(); });
on("redo", "click", () => { history.redo(); });
on("cancel", "click", () => { solver.cancel(); say("Cancelled. The puzzle is as you left it."); });
on("new", "click", () => make(currentKind(), randomSeed(), Number(field("level").value)));
on("example", "click", () => openExample(currentKind()));
on("booklet", "click", async () => {
  const level = field("booklet-level").value;
  const recipe = { seed: randomSeed(), level: Number(level) || 0, rises: level === "rising", count: wholeNumberIn("booklet-count") };
  print((await searching(() => solver.call("booklet", { problem: kinds[currentKind()].problem }, recipe))).html);
});
on("bring", "click", () => { if (history.state.kind !== "contest") dialog.edit(history.state); });
for (const id of ["file", "contest-file"]) on(id, "change", () => openFile(field(id).files?.[0]).finally(() => { field(id).value = ""; }));
on("share", "click", copyLink);
on("page", "dragover", (event) => { event.preventDefault(); });
on("page", "drop", (event) => {
  if (!event.dataTransfer?.files.length) return undefined;
  event.preventDefault();
  return openFile(event.dataTransfer.files[0]);
});
const isInField = ({ target }: Event) => target instanceof Element && target.closest("textarea, input") !== null;
on("page", "paste", async (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!linkIn(text) && (isInField(event) || history.state.kind === "contest")) return;
  event.preventDefault();
  await dialog.bring(currentKind(), text);
});
on("page", "keydown", (event) => {
  if (isInField(event) || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(event.key.toLowerCase())) return;
  event.preventDefault();
  element(event.shiftKey || event.key === "y" ? "redo" : "undo").click();
});
addEventListener("hashchange", () => { attempt(openAddress); });
attempt(openAddress);

// What the screens share: the two workers, the fields, the message line, and saving.
import { Cancelled, Engine, Refusal } from "./engine.ts";
import { attachPlayer } from "./player.ts";
import { withoutOptions } from "./wording.ts";

export const element = (id: string) => document.getElementById(id) as HTMLElement;
export const field = (id: string) => document.getElementById(id) as HTMLInputElement;

async function compiled(): Promise<WebAssembly.Module> {
  const packed = await fetch(`data:;base64,${element("engine").textContent}`);
  return WebAssembly.compile(await new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

const module = compiled();
const script = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
/** For the rules, which must answer at once even while a search runs. */
export const rules = new Engine(module, script);
export const solver = new Engine(module, script);

/** The message lasts until the state changes, or a search starts. */
export function say(text: string, tone: "" | "good" | "bad" = "", warnings: string[] = []): void {
  const notes = warnings.map((warning) => warning.replace(/^warning: /, "Note: "));
  element("message").textContent = [text, ...notes].filter(Boolean).map(withoutOptions).join("\n");
  element("message").className = tone;
}

/** Shows a refusal as a message. */
export function attempt(work: () => Promise<unknown>): void {
  work().catch((error: unknown) => {
    if (error instanceof Refusal) {
      say(error.message, "bad");
      element("message").scrollIntoView({ block: "nearest" });
    } else if (!(error instanceof Cancelled)) {
      reportError(error);
    }
  });
}

export function on<Type extends keyof HTMLElementEventMap>(id: string, type: Type, action: (event: HTMLElementEventMap[Type]) => unknown): void {
  element(id).addEventListener(type, (event) => { attempt(async () => { await action(event); }); });
}

/** Brings the field's number within its `min` and `max`, and returns it. */
export function wholeNumberIn(id: string): number {
  const { valueAsNumber, min, max } = field(id);
  const number = Math.min(Math.max(Math.round(valueAsNumber) || 0, Number(min)), max ? Number(max) : Infinity);
  field(id).value = String(number);
  return number;
}

/** Shows the visitor the line of a text area that a message blames. */
export function selectLine(id: string, line: number): void {
  const lines = field(id).value.split("\n", line);
  const end = lines.join("\n").length;
  field(id).focus();
  field(id).setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

let searches = 0;

/** Ends any other search, and offers Cancel while this one runs. */
export async function searching<Result>(search: () => Promise<Result>): Promise<Result> {
  solver.cancel();
  say("");
  const own = ++searches;
  const start = performance.now();
  let status = "";
  solver.onProgress = (text) => { status = `: ${text}`; };
  const ticker = setInterval(() => {
    element("progress").textContent = `Working, ${((performance.now() - start) / 1000).toFixed(0)} s${status}`;
    element("busy").hidden = false;
  }, 250);
  try {
    return await search();
  } finally {
    clearInterval(ticker);
    if (own === searches) element("busy").hidden = true;
  }
}

let player = new AbortController();

/** The HTML is quod's own, which has escaped the visitor's text. */
export function showResult(html = ""): void {
  player.abort();
  player = new AbortController();
  element("result").innerHTML = html;
  attachPlayer(player.signal);
}

export function save(name: string, type: string, content: string): void {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content], { type })) });
  link.click();
  setTimeout(() => { URL.revokeObjectURL(link.href); }, 60_000);
}

export function print(html: string): void {
  document.getElementById("printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", title: "The booklet", srcdoc: html, tabIndex: -1 });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

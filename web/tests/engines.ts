// The page's engine under Node.js, and the native program beside it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type start from "quod:engine";
import { textOf } from "../src/text.ts";
import { program } from "./visit.ts";

export const built = resolve("../build/web");

export function native(words: string[], input: string | Uint8Array = "") {
  return spawnSync(program, words, { input, encoding: "utf8", maxBuffer: 1 << 30 });
}

// The engine is built for a worker, and looks for one.
Object.assign(globalThis, { self: { location: { href: "file:///" } } });
const script = readFileSync(`${built}/quod_engine.js`, "base64");
const { default: load } = (await import(`data:text/javascript;base64,${script}`)) as { default: typeof start };
const engine = await load({
  instantiateWasm(imports, done) {
    done(new WebAssembly.Instance(new WebAssembly.Module(readFileSync(`${built}/quod_engine.wasm`)), imports));
  },
});

export function solve(problem: string, input: string | Uint8Array, more: object = {}) {
  const reply = engine.respond(JSON.stringify({ command: "solve", problem, ...more }), typeof input === "string" ? input : textOf(input), () => undefined);
  return JSON.parse(reply) as { output?: string; svg?: string; error?: string };
}

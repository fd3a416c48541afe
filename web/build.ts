// Usage: build.ts player | check-player | page FOLDER
// `player` writes the player into the native program's source. `page` joins FOLDER's engine with the
// page's code, as FOLDER/quod.html.
import { buildSync, type BuildOptions } from "esbuild";
import { marked } from "marked";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";

const mostBytes = 3_000_000;
const read = (path: string) => readFileSync(path, "utf8");

function bundle(options: BuildOptions): string {
  const { outputFiles } = buildSync({ bundle: true, minify: true, target: "es2022", logLevel: "error", ...options, write: false });
  return outputFiles[0]?.text ?? "";
}

function playerHeader(): string {
  const script = bundle({ stdin: { contents: 'import { attachPlayer } from "./src/player.ts"; attachPlayer();', resolveDir: "." }, lineLimit: 100 });
  return `// Made from web/src/player.ts and player.css by \`npm run player\` in web/, so that the program
// builds without Node.js. Do not edit it.
#pragma once

#include <string_view>

namespace quod {

inline constexpr std::string_view player_style = R"css(
${bundle({ entryPoints: ["src/player.css"], lineLimit: 100 })})css";

inline constexpr std::string_view player_script = R"js(
${script})js";

}  // namespace quod
`;
}

function texts(): typeof TEXTS {
  const entries = ["problems", "puzzles"].flatMap((kind) =>
    readdirSync(`../src/${kind}`).filter((name) => !name.includes(".")).map((slug) => ({ kind, slug })));
  // The page has its own headings above these, and a block that scrolls must take the focus.
  const html = (markdown: string) => marked.parse(markdown.replace(/^#(?=#* )/gm, "##"), { async: false }).replaceAll("<pre>", '<pre tabindex="0">');
  return Object.fromEntries(entries.map(({ kind, slug }) =>
    [slug, { statement: html(read(`../src/${kind}/${slug}/statement.md`)), example: read(`../examples/${slug}.txt`) }]));
}

function page(folder: string): string {
  const worker = bundle({
    entryPoints: ["src/worker.ts"],
    alias: { "quod:engine": resolve(folder, "quod_engine.js") },
    define: { "import.meta.url": '"file:///"' },
  });
  const parts: Record<string, string> = {
    STYLE: bundle({ entryPoints: ["src/page.css"] }),
    SCRIPT: bundle({ entryPoints: ["src/main.ts"], define: { WORKER: JSON.stringify(worker), TEXTS: JSON.stringify(texts()) } }),
    ENGINE: gzipSync(readFileSync(`${folder}/quod_engine.wasm`), { level: 9 }).toString("base64"),
    LICENCES: `${read("../LICENSE")}\n${read("../THIRD-PARTY.md")}`.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  };
  return read("src/page.html").replace(/\/\*([A-Z]+)\*\//g, (_, name: string) => parts[name] ?? "");
}

const [command, folder = ""] = process.argv.slice(2);
const header = "../src/picture/player_script.hpp";
if (command === "player") {
  writeFileSync(header, playerHeader());
} else if (command === "check-player") {
  if (read(header) !== playerHeader()) throw new Error(`${header} is stale: run \`npm run player\` in web/`);
} else {
  const html = page(folder);
  if (Buffer.byteLength(html) > mostBytes) throw new Error(`the page has ${Buffer.byteLength(html)} bytes, over ${mostBytes}`);
  writeFileSync(`${folder}/quod.html`, html);
}

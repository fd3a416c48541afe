// The page's engine gives the native program's bytes.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";
import { native, solve } from "./engines.ts";

const slugs = (JSON.parse(native(["list", "--json"]).stdout) as { slug: string }[]).map(({ slug }) => slug);

function casesOf(slug: string): string[] {
  const folders = ["../tests/fixtures/cases/$", ...["cases", "puzzles", "boards", "sgf"].map((name) => `../../shared/problems/$/${name}`)];
  const stored = folders.map((folder) => folder.replace("$", slug)).filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).filter((name) => /\.(in|txt|sgf)$/.test(name)).map((name) => `${folder}/${name}`));
  // Climb-15 is past what quod solves.
  return [`../examples/${slug}.txt`, ...stored.filter((path) => !path.endsWith("climb-15.txt"))];
}

const rushTable = "../../shared/problems/rush/cases/rush-hour.tsv";
const rushBoards = existsSync(rushTable) ? readFileSync(rushTable, "utf8").match(/[A-Zox]{36}/g) ?? [] : [];

for (const slug of slugs) {
  it(`answers as the program does: ${slug}`, (test) => {
    const made = [1, 2, 3].map((seed) => native(["gen", slug, `--seed=${seed}`, "--size=max"]).stdout);
    const inputs = [...casesOf(slug).map((path) => readFileSync(path)), ...made, ...(slug === "rush" ? rushBoards : [])];
    inputs.forEach((input, index) => {
      const expected = native(["solve", slug, "--memory-limit=1024"], input);
      const found = solve(slug, input, { shown: index === 0 ? 1 : 0 });
      assert.equal(found.output, expected.status === 0 ? expected.stdout : undefined, `${casesOf(slug)[index]}: ${found.error}`);
    });
    test.diagnostic(`${inputs.length} inputs`);
  });
}

it("reads UTF-16, and says so at a memory limit", () => {
  assert.equal(solve("numbrix", Buffer.from("\uFEFF1 . 3\r\n", "utf16le")).output, "1 2 3\n");
  assert.match(solve("blocks", readFileSync("../examples/blocks.txt"), { memory: 100_000 }).error ?? "", /memory limit/);
});

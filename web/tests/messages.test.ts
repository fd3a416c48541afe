// What the page says is about the board on screen, and in the page's own words.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { onEveryScreen } from "./screens.ts";

const commandLine = /--[a-z]|`|\^|input:\d|\d{12}/;
const hardTiles = "24 23 22 21 20\n19 18 17 16 15\n14 13 12 11 10\n9 8 7 6 5\n4 3 2 1 0";

onEveryScreen("messages", (visit) => {
  async function expectPlain(selector: string, pattern: RegExp): Promise<void> {
    await visit.expectText(selector, pattern);
    assert.doesNotMatch(await visit.text(selector), commandLine);
  }

  async function solveContest(problem: string, input?: string): Promise<void> {
    await visit.choose("contest");
    await visit.page.waitForSelector(`option[value=${problem}]`);
    await visit.page.select("#problem", problem);
    if (input) await visit.fill("#input", input);
    await visit.click("run");
  }

  it("clears Solved at Restart, and a hint when a link opens", async () => {
    await visit.click("share");
    const link = await visit.page.evaluate(() => location.hash);
    await visit.bring("zip", "1 . .\n2 . .");
    await visit.drag([1, 1], [1, 3], [2, 3], [2, 1]);
    await visit.expectText("#message", /Solved/);
    await visit.click("restart");
    assert.equal(await visit.text("#message"), "");
    await visit.click("hint");
    await visit.expectText("#message", /\(1, 2\)/);
    await visit.page.waitForFunction((old) => location.hash !== old, {}, link);
    await visit.page.evaluate((fragment) => { location.hash = fragment; }, link);
    await visit.expectLabels(/given 3/);
    assert.equal(await visit.text("#message"), "");
  });

  it("clears Cancelled when the next search starts", async () => {
    await visit.bring("tiles", hardTiles);
    await visit.click("hint");
    await visit.page.waitForSelector("#busy:not([hidden])");
    await visit.click("cancel");
    await visit.expectText("#message", /Cancelled/);
    await visit.click("hint");
    await visit.page.waitForSelector("#busy:not([hidden])");
    assert.equal(await visit.text("#message"), "");
  });

  it("refuses prose in plain words", async () => {
    for (const kind of ["zip", "snake", "rush", "blocks", "go"]) {
      await visit.choose(kind);
      await visit.paste("Dear reader, here is the puzzle of the day.\nIt has 3 cars, and I hope that you enjoy it.");
      await expectPlain("#paste-fault", /\nLine \d.*\n.*choose Edit/);
      await visit.click("paste-close");
    }
    await solveContest("ginkgo", "Dear reader, here is my input.");
    await expectPlain("#message", /^Line 1: expected the number of datasets K \(0 or more\)/);
  });

  it("names the Goal tool when no piece has a goal", async () => {
    await visit.bring("blocks", "Ab.\n...\n\n..A\n...");
    await visit.useTool("Goal");
    await visit.drag([1, 1]);
    await visit.click("mode-play");
    await expectPlain("#message", /take the Goal tool/);
  });

  it("asks about a doubt with a field, whose answer holds for that text only", async () => {
    await visit.choose("tiles");
    await visit.paste("1 0 2\n3 4 5\n6 7 8");
    await expectPlain("#paste-fault", /“Tile order” gap-first/);
    await visit.page.waitForSelector("#setting-goal", { visible: true });
    await visit.page.select("#setting-goal", "gap-first");
    await visit.click("paste-open");
    await visit.expectLabels(/^piece 1;empty, goal of 1;/);
    await visit.bring("tiles", "1 2\n0 3\n\n1 2\n3 0");
    await visit.bring("tiles", "1 2 3\n0 4 5");
    await expectPlain("#message", /^Note: assumed that the goal is 1 to 5/);
    await visit.choose("rush");
    await visit.paste("BB..\n....\nCC..\n....");
    await expectPlain("#paste-fault", /name it with “Red car”/);
  });

  it("blames a mistyped first line", async () => {
    await solveContest("sliding", readFileSync("../examples/sliding.txt", "utf8").replace("6 8", "six 8"));
    await expectPlain("#message", /^Line 1: .*“six 8”/);
    assert.equal(await visit.page.$eval("textarea#input", (input) => input.value.slice(input.selectionStart, input.selectionEnd)), "six 8");
  });

  it("says no sentence twice in an explanation", async () => {
    for (const problem of ["ginkgo", "automaton", "weights", "cubic", "spacing"]) {
      await solveContest(problem);
      await visit.page.waitForSelector("#result h2");
      const texts = await visit.page.$$eval("#result :is(h2, p)", (parts) => parts.map((part) => part.textContent));
      const openings = texts.flatMap((text) => text.split(/(?<=\.) /)).map((sentence) => sentence.replace(/^The | \(\?\)/, "").slice(0, 20));
      assert.deepEqual(openings, [...new Set(openings)], problem);
    }
  });
});

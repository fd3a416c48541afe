// The main ways through the page.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, it } from "node:test";
import { native } from "./engines.ts";
import { onEveryScreen, pageFile } from "./screens.ts";

const scratch = mkdtempSync(`${tmpdir()}/quod-page-`);
after(() => { rmSync(scratch, { recursive: true }); });

onEveryScreen("the page", (visit, browser) => {
  it("enters a Zip by pointer, undoes, plays it and keeps it in the link", async () => {
    await visit.click("mode-edit");
    await visit.fill("#rows", "2");
    await visit.fill("#columns", "3");
    await visit.click("clear");
    await visit.drag([1, 1]);
    await visit.drag([2, 2]);
    await visit.expectLabels(/^given 1;empty;empty;empty;given 2;empty$/);
    await visit.click("undo");
    await visit.drag([2, 1]);
    await visit.expectLabels(/given 2;empty;empty$/);
    await visit.click("mode-play");
    await visit.drag([1, 1], [1, 3]);
    await visit.expectLabels(/step 3/);
    await visit.reloadOnceSaved("[1,3]");
    await visit.expectLabels(/step 3/);
    await visit.drag([1, 3], [2, 3], [2, 1]);
    await visit.expectText("#message", /Solved/);
  });

  it("enters and plays a Rush Hour by keyboard", async () => {
    await visit.choose("rush");
    await visit.click("mode-edit");
    await visit.click("clear");
    const dragRight = async (cells: number) => {
      await visit.page.focus("[role=gridcell][tabindex='0']");
      await visit.page.keyboard.down("Shift");
      for (let step = 0; step < cells; step++) await visit.page.keyboard.press("ArrowRight");
      await visit.page.keyboard.up("Shift");
    };
    await dragRight(1);
    await visit.expectLabels(/^starred piece A;starred piece A;empty/);
    await visit.click("mode-play");
    await dragRight(4);
    await visit.expectText("#message", /Solved! Moves: 1/);
  });

  it("solves each kind by hints alone", async () => {
    const puzzles = { zip: "1 . .\n2 . .", numbrix: "1 . .\n6 . .", hidato: "1 .\n. 2", snake: "##\n.#", rush: "3 4\nAAB.\n..B.\n....",
      blocks: "Ab.\n...\n\n..A\n...", tiles: "1 2 3\n0 4 5", go: "(;SZ[3]AW[aa])" };
    for (const [kind, text] of Object.entries(puzzles)) {
      await visit.bring(kind, text);
      while (!(await visit.text("#message")).includes("Solved")) {
        await visit.click("hint");
        await visit.page.waitForSelector("#apply:not([hidden])");
        await visit.click("apply");
        await visit.page.waitForSelector("#apply[hidden]");
      }
    }
  });

  it("refuses a move that breaks a rule, and says why a puzzle is impossible", async () => {
    await visit.bring("zip", "2 2\n1 | .\n. 2");
    await visit.drag([1, 1], [1, 2]);
    await visit.expectText("#message", /a wall stands between/);
    await visit.click("hint");
    await visit.expectText("#result", /no solution[^]*chessboard/);
  });

  it("keeps the board when input is bad, a link is damaged or a search is cancelled", async () => {
    const board = await visit.labels();
    await visit.paste("1 2 3\n<img/src=x> 3 4");
    await visit.expectText("#paste-fault", /expected[^]*<img/);
    await visit.click("paste-close");
    assert.equal(await visit.labels(), board);
    await visit.bring("tiles", "24 23 22 21 20\n19 18 17 16 15\n14 13 12 11 10\n9 8 7 6 5\n4 3 2 1 0");
    const tiles = await visit.labels();
    await visit.click("mode-watch");
    await visit.page.waitForSelector("#busy:not([hidden])");
    await visit.click("cancel");
    await visit.expectText("#message", /Cancelled/);
    assert.equal(await visit.labels(), tiles);
    await visit.open(pageFile, "#1.eyJraW5kIjoiemlwIiwiY2Vs");
    await visit.expectText("#message", /link is damaged/);
    assert.equal(await visit.labels(), tiles);
  });

  it("opens a file, and runs a contest problem", async () => {
    writeFileSync(`${scratch}/hidato.txt`, Buffer.from("\uFEFF1;.\r\n.;2\r\n", "utf16le"));
    await visit.choose("hidato");
    await visit.click("bring");
    await (await visit.page.$("input#file"))?.uploadFile(`${scratch}/hidato.txt`);
    await visit.expectLabels(/^given 1;empty;empty;given 2$/);
    await visit.choose("contest");
    await visit.page.waitForSelector("option[value=spacing]");
    await visit.page.select("#problem", "spacing");
    await visit.expectText("#statement", /Spacing/);
    await visit.click("run");
    await visit.expectText("#result h2", /widest gap is 2/);
    assert.equal(await visit.page.$eval("textarea#output", (output) => output.value), native(["solve", "spacing", "../examples/spacing.txt"]).stdout);
    await visit.fill("#input", "9 x");
    await visit.click("run");
    await visit.expectText("#message", /^Line 1: expected .*, found “x”\.$/);
  });

  it("passes the accessibility check on every screen, and fits its width", async () => {
    const check = async () => {
      assert.deepEqual(await visit.accessibilityFaults(), []);
      assert.ok(await visit.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    };
    for (const scheme of browser === "chromium" ? ["light", "dark"] : [""]) {
      if (scheme) await visit.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
      for (const kind of ["numbrix", "tiles", "go", "blocks"]) {
        await visit.choose(kind);
        await check();
      }
      await visit.paste("Hello");
      await visit.expectText("#paste-fault", /Line/);
      await visit.page.click("#settings summary");
      await check();
      await visit.click("paste-close");
      await visit.click("mode-edit");
      await check();
      await visit.click("mode-watch");
      await visit.page.waitForSelector("#player");
      await check();
      await visit.choose("contest");
      await visit.click("run");
      await visit.page.waitForSelector("#player");
      await check();
    }
  });

  it("has one player, in the page and in the program's files", async () => {
    native(["solve", "blocks", "--draw", `${scratch}/klotski.html`], readFileSync("../examples/blocks.txt"));
    await visit.choose("blocks");
    await visit.click("mode-watch");
    for (const isPage of [true, false]) {
      if (!isPage) await visit.open(`${scratch}/klotski.html`);
      await visit.expectText("#status", /Step 0 of 81, 81 left/);
      assert.ok(await visit.page.$eval(".controls", (controls) => controls.getBoundingClientRect().bottom + scrollY <= innerHeight));
      await visit.click("forward");
      await visit.click("forward");
      await visit.expectText("#status", /Step 2 .*: J goes left/);
      await visit.click("back");
      await visit.expectText("#status", /Step 1 .*To go back: J goes right/);
      assert.equal((await visit.text(".moving")).trim(), "J");
      assert.ok(await visit.page.$(".arrow"));
      await visit.click("status");
      await visit.page.keyboard.press(" ");
      await visit.expectText("#play", /Pause/);
      await visit.page.keyboard.press(" ");
      await visit.expectText("#play", /Play/);
      await visit.click("end");
      await visit.expectText("#status", /Step 81 of 81, 0 left/);
    }
    await visit.page.focus("#slider");
    await visit.page.keyboard.press("ArrowLeft");
    await visit.expectText("#status", /Step 80 /);
    await visit.page.goto("about:blank");
    // Puppeteer's goBack waits for a load, which Firefox does not report for a page that it has kept.
    await visit.page.evaluate(() => { setTimeout(() => { history.back(); }); });
    await visit.page.waitForFunction(() => document.querySelector("#status")?.textContent.startsWith(`Step ${document.querySelector("input")?.value} `));
  });
});

// The board does what the pointer and the keys mean.
import assert from "node:assert/strict";
import { it } from "node:test";
import { onEveryScreen } from "./screens.ts";

onEveryScreen("the hand", (visit) => {
  it("counts down from a clue when the drag leads to a lower one, or when asked", async () => {
    await visit.bring("numbrix", ". . . .\n. 8 . .\n. . . .\n. . 5 .");
    await visit.drag([2, 2], [2, 3], [4, 3]);
    await visit.expectLabels(/given 8;7;empty;empty;empty;6;/);
    await visit.click("restart");
    await visit.drag([2, 2], [3, 2]);
    await visit.expectLabels(/;9;/);
    await visit.click("restart");
    await visit.page.select("#counting", "down");
    await visit.drag([2, 2], [3, 2]);
    await visit.expectLabels(/;7;/);
  });

  it("takes typed numbers, of two digits too", async () => {
    const { keyboard } = visit.page;
    await visit.bring("numbrix", ". . . .\n. 8 . .\n. . . .");
    await visit.drag([1, 1]);
    await keyboard.press("ArrowRight");
    await keyboard.type("12");
    await visit.expectLabels(/^1;12;empty/);
    await keyboard.press("ArrowRight");
    await keyboard.type("7");
    await visit.expectLabels(/^1;12;7;/);
    await keyboard.press("Backspace");
    await visit.expectLabels(/^1;12;empty/);
  });

  it("says what is wrong with a full board", async () => {
    await visit.bring("numbrix", "1 . . .");
    for (const column of [2, 4, 3]) await visit.drag([1, column]);
    await visit.expectText("#message", /^Every cell is filled, but 2 at \(1, 2\) is not beside 3 at \(1, 4\)/);
  });

  it("changes only the Zip number that is corrected", async () => {
    await visit.bring("zip", "1 2 .\n4 3 .");
    await visit.useTool("Number");
    await visit.drag([1, 2]);
    await visit.expectLabels(/^given 1;empty;empty;given 4;given 3;/);
    await visit.click("mode-play");
    await visit.expectText("#message", /Number 2 is missing/);
    await visit.useTool("Number");
    await visit.drag([1, 3]);
    await visit.expectLabels(/^given 1;empty;given 2;given 4;given 3;/);
    await visit.drag([1, 1]);
    await visit.click("renumber");
    await visit.expectLabels(/^empty;empty;given 1;given 3;given 2;/);
  });

  it("puts a wall on the grid line that is tapped, or that the keys cross", async () => {
    await visit.bring("zip", "1 . .\n2 . .");
    await visit.useTool("Wall");
    await visit.drag([1, 1.55]);
    await visit.drag([1.55, 3]);
    await visit.expectLabels(/^given 1, wall right;empty;empty, wall below;given 2;empty;empty$/);
    await visit.drag([1, 1.45]);
    await visit.expectLabels(/^given 1;empty;empty, wall below;/);
    await visit.page.keyboard.down("Shift");
    await visit.page.keyboard.press("ArrowDown");
    await visit.page.keyboard.up("Shift");
    await visit.expectLabels(/^given 1, wall below;empty;/);
  });

  it("slides a car that is dragged off its lane", async () => {
    await visit.bring("rush", "3 5\n.....\nAA...\n.....");
    await visit.drag([2.45, 2], [2.48, 3]);
    await visit.expectLabels(/^(empty;){6}starred piece A/);
    await visit.drag([2, 3], [2.9, 3.2], [2.9, 5]);
    await visit.expectText("#message", /Solved! Moves: 1/);
  });

  it("brings a new puzzle into view", async () => {
    const before = await visit.labels();
    await visit.click("new");
    await visit.page.waitForFunction((count) => document.querySelectorAll("[role=gridcell]").length !== count, {}, before.split(";").length);
    assert.ok(await visit.page.$eval("#board", (board) => board.getBoundingClientRect().top >= 0 && board.getBoundingClientRect().bottom <= innerHeight));
  });
});

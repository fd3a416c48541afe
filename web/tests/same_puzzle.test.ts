// The page answers the puzzle that the visitor means, or says that it cannot.
import assert from "node:assert/strict";
import { it } from "node:test";
import { onEveryScreen } from "./screens.ts";

onEveryScreen("the same puzzle", (visit) => {
  it("asks for a red car when it was removed", async () => {
    await visit.bring("rush", "4 4\nAA..\nXX..>\n....\n....");
    await visit.useTool("Car");
    await visit.drag([2, 1]);
    await visit.expectLabels(/^piece A;piece A;(empty;?)+$/);
    await visit.click("mode-play");
    await visit.click("hint");
    await visit.expectText("#message", /^Choose the red car/);
  });

  it("reads its own Rush Hour text as the same puzzle", async () => {
    const shape = async () => (await visit.labels()).replace(/piece \w+/g, "piece") + await visit.page.$eval(".exit", (exit) => exit.ariaLabel);
    await visit.bring("rush", "5 5\n..C..\n..C..\nAA.BB>\n.....\nXX...");
    // Each tap makes that car red, or turns its exit.
    for (const place of [[3, 4], [3, 4], [1, 3], [1, 3]] as [number, number][]) {
      await visit.useTool("Red car");
      await visit.drag(place);
      await visit.click("mode-play");
      const [labels, before] = [await visit.labels(), await shape()];
      await visit.click("bring");
      const text = await visit.value("text");
      await visit.click("paste-open");
      assert.equal(await visit.labels(), labels);
      await visit.click("example");
      await visit.expectLabels(/^([^;]*;){35}/);
      await visit.bring("rush", text);
      assert.equal(await shape(), before, text);
    }
  });

  it("offers the right tab for a 15-puzzle or a Numbrix pasted as a Zip", async () => {
    for (const [kind, name, text] of [["tiles", "Tiles", "5 1 2 3\n9 6 7 4\n13 10 11 8\n0 14 15 12"], ["numbrix", "Numbrix", "1 . 3\n. 5 .\n7 . 9"]] as const) {
      await visit.choose("zip");
      await visit.pasteOnPage(text);
      await visit.expectText("#paste-fault", new RegExp(`^This looks like ${name}`));
      await visit.click("paste-other");
      await visit.page.waitForSelector(`body[data-kind=${kind}]`);
    }
    await visit.choose("zip");
    await visit.pasteOnPage("1 2 3\n. 5 4");
    await visit.expectText("#paste-open", /Open as Zip/);
    await visit.click("paste-open");
    await visit.expectLabels(/^given 1;given 2;given 3;empty;/);
  });

  it("solves from the position on screen, or says that it does not", async () => {
    await visit.bring("tiles", "1 2 3 4\n0 5 6 7");
    await visit.drag([2, 2]);
    await visit.drag([2, 3]);
    await visit.expectText("#message", /Moves: 2/);
    await visit.click("mode-watch");
    await visit.expectText("#result h2", /has 1 move\./);
    await visit.expectText("#message", /from your position/);
    await visit.bring("zip", "1 . .\n2 . .");
    await visit.drag([1, 1], [1, 3]);
    await visit.expectLabels(/step 3/);
    await visit.click("mode-watch");
    await visit.expectText("#message", /from the start/);
  });

  it("says how many datasets there are, and keeps the picture", async () => {
    await visit.choose("contest");
    await visit.fill("#input", "3 3\nXXo\nXXo\no..\n3 3\noXX\noXX\no..\n0 0\n");
    await visit.click("run");
    await visit.expectText("#result h2", /./);
    await visit.fill("#dataset", "3");
    await visit.expectText("#message", /There are 2 datasets/);
    assert.equal(await visit.value("dataset"), "1");
    await visit.page.evaluate("HTMLAnchorElement.prototype.click = () => {}; URL.createObjectURL = (blob) => { window.saved = blob; return ''; }; 0");
    await visit.click("contest-picture");
    assert.match((await visit.page.evaluate("saved.text()")) as string, /<svg[^]*king/);
  });
});

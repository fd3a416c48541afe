// The visitor's work stays: in the browser, in links and on paper.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { onEveryScreen, pageFile } from "./screens.ts";

/** Links that release 1.0 wrote, and what it showed for them. People keep such links, so never change these. */
const released = JSON.parse(readFileSync("tests/links-1.0.json", "utf8")) as { kind: string; link: string; shown: string; message: string }[];
const linkTo = (kind: string) => released.find((saved) => saved.kind === kind) ?? assert.fail(kind);
const exactly = (text: string) => new RegExp(`^${text.replace(/[^\w ;,]/g, "\\$&")}$`);

onEveryScreen("keeping", (visit) => {
  it("keeps every tab's game over a reload", async () => {
    await visit.bring("numbrix", "1 . .\n6 . .");
    await visit.drag([1, 1], [1, 3]);
    await visit.expectLabels(/^given 1;2;3;/);
    await visit.choose("snake");
    await visit.reloadOnceSaved("snake");
    await visit.choose("numbrix");
    await visit.expectLabels(/^given 1;2;3;/);
    await visit.reloadOnceSaved("numbrix");
    await visit.open(pageFile);
    await visit.expectLabels(/^given 1;2;3;/);
  });

  it("keeps the contest problem, and each problem's input", async () => {
    await visit.choose("contest");
    await visit.page.waitForSelector("option[value=spacing]");
    await visit.page.select("#problem", "spacing");
    await visit.fill("#input", "9 2\n1 1\n0 0\n");
    await visit.choose("zip");
    await visit.choose("contest");
    assert.deepEqual([await visit.value("problem"), await visit.value("input")], ["spacing", "9 2\n1 1\n0 0\n"]);
    await visit.page.select("#problem", "light");
    await visit.page.select("#problem", "spacing");
    assert.equal(await visit.value("input"), "9 2\n1 1\n0 0\n");
  });

  it("undoes a link that replaced a game", async () => {
    await visit.bring("numbrix", "1 . 3");
    await visit.reloadOnceSaved('[["1",".","3"]]');
    await visit.open(pageFile, linkTo("numbrix").link);
    await visit.expectLabels(exactly(linkTo("numbrix").shown));
    await visit.click("undo");
    await visit.expectLabels(/^given 1;empty;given 3$/);
  });

  it("works in a browser that refuses storage", async () => {
    await visit.page.evaluate("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } }), 0");
    await visit.bring("numbrix", "1 . 3");
    await visit.choose("zip");
    await visit.choose("numbrix");
    await visit.expectLabels(/^given 1;empty;given 3$/);
    await visit.reloadOnceSaved('[["1",".","3"]]');
    await visit.expectLabels(/^given 1;empty;given 3$/);
  });

  it("opens the links of release 1.0 as it did", async () => {
    for (const { kind, link, shown, message } of released) {
      await visit.page.evaluate((fragment) => { location.hash = fragment; }, link);
      await visit.page.waitForSelector(`body[data-kind=${kind}]`);
      if (kind === "contest") assert.equal(await visit.value("input"), shown);
      else await visit.expectLabels(exactly(shown));
      await visit.expectText("#message", exactly(message));
      await visit.click("share");
      assert.equal(await visit.page.evaluate(() => location.hash), link);
    }
  });

  it("opens a pasted link", async () => {
    await visit.paste(`https://example.org/quod.html${linkTo("rush").link}\n`);
    await visit.expectLabels(exactly(linkTo("rush").shown));
    await visit.choose("contest");
    await visit.pasteOnPage(`file:///quod.html${linkTo("go").link}`);
    await visit.page.waitForSelector("body[data-kind=go]");
    await visit.expectLabels(exactly(linkTo("go").shown));
  });

  it("copies a link without the clipboard API", async () => {
    await visit.page.evaluate("delete Navigator.prototype.clipboard; document.oncopy = ({ target }) => { window.copied = target.value; }; 0");
    await visit.click("share");
    await visit.expectText("#link-note", /link is copied/);
    const [copied, address] = (await visit.page.evaluate("[window.copied, location.href]")) as string[];
    assert.match(copied ?? "", /#1\./);
    assert.equal(copied, address);
  });

  it("prints as many puzzles as asked, from easy to hard or all alike", async () => {
    const headings = async () => {
      await visit.click("booklet");
      await visit.page.waitForFunction("window.toPrint");
      const html = (await visit.page.evaluate("[window.toPrint, window.toPrint = undefined][0]")) as string;
      return html.match(/(?<=<h[12]>)(Puzzle|Zip)[^<]*/g);
    };
    // The print dialog would block the test, so the booklet is taken on its way there.
    await visit.page.evaluate("document.body.append = (frame) => { window.toPrint = frame.srcdoc; }; 0");
    await visit.fill("#booklet-count", "4");
    assert.deepEqual(await headings(), ["Zip: easy to hard", "Puzzle 1: easy", "Puzzle 2: medium", "Puzzle 3: medium", "Puzzle 4: hard"]);
    await visit.fill("#booklet-count", "2");
    await visit.page.select("#booklet-level", "0");
    assert.deepEqual(await headings(), ["Zip: easy", "Puzzle 1", "Puzzle 2"]);
  });
});

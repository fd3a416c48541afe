// The pages of `solve --draw FILE.html`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, before, describe, it } from "node:test";
import type { Browser } from "puppeteer-core";
import { launch, program, sizes, Visit } from "./visit.ts";

const snake = "2 3\n###\n###\n";
const sliding = "3 4\no.XX\no.XX\noooo\n0 0\n";

describe("the player", () => {
  const scratch = mkdtempSync(`${tmpdir()}/quod-player-`);
  let browser: Browser;
  const visit = new Visit();
  let requests: string[] = [];
  const step = () => visit.page.$eval("input#slider", (slider) => Number(slider.value));

  async function open(problem: string, text: string, name = "input.txt"): Promise<string> {
    writeFileSync(`${scratch}/${name}`, text);
    const answer = execFileSync(program, ["solve", problem, `${scratch}/${name}`, "--draw", `${scratch}/page.html`], { encoding: "utf8" });
    requests = [];
    await visit.open(`${scratch}/page.html`);
    return answer;
  }

  async function playToTheEnd(): Promise<void> {
    await visit.click("play");
    await visit.page.waitForFunction("slider.value === slider.max && play.textContent === 'Play'");
  }

  before(async () => {
    browser = await launch("chromium");
    visit.use(await browser.newPage());
    await visit.page.setViewport(sizes.desktop);
    visit.page.on("request", (request) => requests.push(request.url()));
    visit.page.on("console", (message) => {
      if (message.type() === "error") visit.errors.push(message.text());
    });
  });
  after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
  });
  afterEach(() => {
    assert.deepEqual(visit.errors, []);
    assert.equal(requests.filter((url) => !url.startsWith("data:")).length, 1, requests.join(" "));
  });

  it("steps by buttons, keys and the slider", async () => {
    const moves = Number(await open("sliding", sliding));
    const { keyboard, mouse } = visit.page;
    assert.equal(await step(), 0);
    await visit.click("forward");
    await keyboard.press("ArrowRight");
    await keyboard.press("ArrowRight");
    assert.equal(await step(), 3);
    await keyboard.press("ArrowLeft");
    await visit.click("back");
    assert.equal(await step(), 1);
    const end = await visit.page.$eval("#slider", (slider) => {
      const box = slider.getBoundingClientRect();
      return { x: box.right - 2, y: box.top + box.height / 2 };
    });
    await mouse.click(end.x, end.y);
    assert.equal(await step(), moves);
    await keyboard.press("ArrowRight");
    assert.equal(await step(), moves);
  });

  it("names the move that goes back, round a corner too", async () => {
    await open("blocks", "A.\n#.\n\n..\n.A\n");
    await visit.click("end");
    await visit.expectText("#status", /A goes right 1, then down 1$/);
    await visit.click("back");
    await visit.expectText("#status", /To go back: A goes up 1, then left 1$/);
    await open("sliding", sliding);
    await visit.click("forward");
    await visit.expectText("#status", /Step 1 .*slides left$/);
    await visit.click("back");
    await visit.expectText("#status", /To go back: .*slides right$/);
  });

  it("leaves Space to the button that has the focus", async () => {
    await open("sliding", sliding);
    await visit.page.focus("#forward");
    await visit.page.keyboard.press(" ");
    assert.equal(await step(), 1);
    assert.equal(await visit.text("#play"), "Play");
  });

  it("plays the king into the corner", async () => {
    // The king is the largest thing that moves.
    const kingCorner = () => visit.page.$eval("[shape-rendering]", (floor) => {
      const king = Array.from(document.querySelectorAll(".sprite"), (sprite) => sprite.getBoundingClientRect())
        .reduce((most, box) => (box.width > most.width ? box : most));
      const board = floor.getBoundingClientRect();
      return [king.top - board.top, king.left - board.left].map((gap) => Math.abs(Math.round(4 * gap / board.width)));
    });
    await open("sliding", sliding);
    assert.deepEqual(await kingCorner(), [0, 2]);
    await playToTheEnd();
    assert.deepEqual(await kingCorner(), [0, 0]);
  });

  it("holds the step when paused", async () => {
    await open("sliding", `9 9\n${"ooooooooo\n".repeat(7)}${"oooooo.XX\n".repeat(2)}0 0\n`);
    await visit.click("play");
    await visit.page.waitForFunction("slider.value >= 1");
    await visit.click("play");
    const paused = await step();
    await visit.page.evaluate("new Promise((done) => setTimeout(done, 600))");
    assert.equal(await step(), paused);
  });

  it("grows the snake over every cell", async () => {
    const visited = () => visit.page.$eval(".trail > *", (line) =>
      new Set(Array.from((line as SVGPolylineElement).points, ({ x, y }) => `${x} ${y}`)).size);
    await open("snake", snake);
    assert.equal(await visited(), 1);
    await playToTheEnd();
    assert.equal(await visited(), 6);
  });

  it("slides a block round a corner to its goal", async () => {
    await open("blocks", "A.\n#.\n\n..\n.A\n");
    await playToTheEnd();
    const shift = await visit.page.$eval(".sprite", (sprite) => sprite.getAttribute("transform") ?? "");
    assert.match(shift, /^translate\(([1-9][\d.]*) \1\)$/);
  });

  it("shows a file's name as text", async () => {
    const name = "<img src=x onerror=console.error(1)>&amp;.txt";
    await open("snake", snake, name);
    assert.ok((await visit.text("h1")).includes(name));
  });
});

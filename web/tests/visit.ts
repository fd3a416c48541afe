// Uses a page as a visitor would, in a browser from the PATH.
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import type { Place } from "../src/engine.ts";

export const program = process.env.QUOD ?? resolve("../build/release/quod");
export const sizes = { phone: { width: 375, height: 667 }, desktop: { width: 1280, height: 800 } };

export type BrowserName = "chromium" | "firefox";

export function launch(browser: BrowserName): Promise<Browser> {
  const command = browser === "chromium" ? "chromium" : "firefox-esr";
  const executablePath = execFileSync("sh", ["-c", `command -v ${command}`], { encoding: "utf8" }).trim();
  // Chromium refuses to start as root with its sandbox.
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  return puppeteer.launch(browser === "chromium" ? { executablePath, args } : { browser, executablePath });
}

export class Visit {
  readonly errors: string[] = [];
  page!: Page;

  use(page: Page): void {
    this.page = page;
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  async open(path: string, fragment = ""): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(pathToFileURL(path).href + fragment);
  }

  /** The page saves a moment after a change. `part` is of the state's JSON. */
  async reloadOnceSaved(part: string): Promise<void> {
    await this.page.waitForFunction((text) => atob(location.hash.slice(3).replace(/-/g, "+").replace(/_/g, "/")).includes(text), {}, part);
    await this.page.reload();
    await this.page.waitForSelector("body[data-kind]");
  }

  click(id: string): Promise<void> {
    return this.page.click(`#${id}`);
  }

  value(id: string): Promise<string> {
    return this.page.$eval(`#${id}`, (part) => (part as HTMLInputElement).value);
  }

  text(selector: string): Promise<string> {
    return this.page.$eval(selector, (part) => part.textContent);
  }

  async expectText(selector: string, pattern: RegExp): Promise<void> {
    await this.page.waitForFunction((where, source) => new RegExp(source).test(document.querySelector(where)?.textContent ?? ""),
      { polling: 20 }, selector, pattern.source)
      .catch(async () => { throw new Error(`${selector} shows "${await this.text(selector)}", not ${String(pattern)}`); });
  }

  labels(): Promise<string> {
    return this.page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.ariaLabel).join(";"));
  }

  async expectLabels(pattern: RegExp): Promise<void> {
    await this.page.waitForFunction((source) => new RegExp(source).test(
      Array.from(document.querySelectorAll("[role=gridcell]"), (cell) => cell.ariaLabel).join(";")), { polling: 20 }, pattern.source)
      .catch(async () => { throw new Error(`the board is "${await this.labels()}", not ${String(pattern)}`); });
  }

  async choose(kind: string): Promise<void> {
    await this.page.click(`#kind-${kind}`);
    await this.page.waitForSelector(`body[data-kind=${kind}]`);
  }

  async fill(selector: string, text: string): Promise<void> {
    await this.page.$eval(selector, (part, value) => {
      (part as HTMLInputElement).value = value;
      for (const type of ["input", "change"]) part.dispatchEvent(new Event(type));
    }, text);
  }

  async paste(text: string): Promise<void> {
    await this.page.click("#bring");
    await this.fill("#text", text);
    await this.page.click("#paste-open");
  }

  /** As Ctrl-V does, with no field in focus. */
  async pasteOnPage(text: string): Promise<void> {
    await this.page.evaluate((data) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { clipboardData: { getData() { return data; } } }));
    }, text);
  }

  async useTool(name: string): Promise<void> {
    await this.click("mode-edit");
    await this.page.click(`#tools ::-p-text(${name})`);
  }

  async bring(kind: string, text: string): Promise<void> {
    await this.choose(kind);
    await this.paste(text);
    await this.page.waitForSelector("dialog:not([open])");
  }

  /** The middle of a cell is at whole numbers, and a grid line at halves. */
  async drag(...places: Place[]): Promise<void> {
    await this.page.evaluate(() => { scrollTo(0, 0); });
    const { left, top, width, height } = await this.page.$eval("[role=gridcell]", (cell) => cell.getBoundingClientRect().toJSON() as DOMRect);
    for (const [index, [row, column]] of places.entries()) {
      await this.page.mouse.move(left + (column - 0.5) * width, top + (row - 0.5) * height, { steps: 3 });
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  async accessibilityFaults(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const { violations } = (await this.page.evaluate("axe.run({ resultTypes: ['violations'] })")) as axe.AxeResults;
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 100)} ${nodes[0]?.failureSummary}`);
  }
}

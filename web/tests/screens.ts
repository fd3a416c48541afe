// Runs a suite on the built page in each browser, at phone and desktop size.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, afterEach, before, beforeEach, describe } from "node:test";
import type { Browser, BrowserContext } from "puppeteer-core";
import { type BrowserName, launch, sizes, Visit } from "./visit.ts";

export const pageFile = resolve("../build/web/quod.html");
const browsers: BrowserName[] = process.env.ONLY_BROWSER === "chromium" ? ["chromium"] : ["chromium", "firefox"];

/** Each test starts as a first visit, on the Zip example. */
export function onEveryScreen(title: string, define: (visit: Visit, browser: BrowserName) => void): void {
  for (const name of browsers) {
    describe(`${title}, in ${name}`, () => {
      let browser: Browser;
      before(async () => { browser = await launch(name); });
      after(() => browser.close());

      for (const [size, viewport] of Object.entries(sizes)) {
        describe(`at ${size} size`, () => {
          let context: BrowserContext;
          const visit = new Visit();
          beforeEach(async () => {
            context = await browser.createBrowserContext();
            visit.use(await context.newPage());
            await visit.page.setViewport(viewport);
            await visit.open(pageFile);
            await visit.expectLabels(/given 1/);
          });
          afterEach(async () => {
            await context.close();
            assert.deepEqual(visit.errors.splice(0), []);
          });
          define(visit, name);
        });
      }
    });
  }
}

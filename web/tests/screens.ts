// Runs a suite on the built page in each browser, at phone and desktop size.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { after, afterEach, before, beforeEach, describe } from "node:test";
import type { Browser } from "puppeteer-core";
import { type BrowserName, launch, sizes, Visit } from "./visit.ts";

export const pageFile = resolve("../build/web/quod.html");
const browsers = (["chromium", "firefox"] as const).filter((name) => name === (process.env.ONLY_BROWSER || name));

/** Each test starts as a first visit, on the Zip example. */
export function onEveryScreen(title: string, define: (visit: Visit, browser: BrowserName) => void): void {
  for (const name of browsers) {
    describe(`${title}, in ${name}`, () => {
      let browser: Browser;
      before(async () => { browser = await launch(name); });
      after(() => browser.close());

      for (const [size, viewport] of Object.entries(sizes)) {
        describe(`at ${size} size`, () => {
          const visit = new Visit();
          before(async () => {
            visit.use(await browser.newPage());
            await visit.page.setViewport(viewport);
          });
          beforeEach(async () => {
            await visit.open(pageFile);
            await visit.expectLabels(/given 1/);
          });
          afterEach(async () => {
            // The page saves as it is left, so this must come after that.
            await visit.page.evaluate("addEventListener('pagehide', () => localStorage.clear())");
            assert.deepEqual(visit.errors.splice(0), []);
          });
          after(() => visit.page.close());
          define(visit, name);
        });
      }
    });
  }
}

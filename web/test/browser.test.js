// Runs every case of `cases/` in Chromium, on a page's canvas and again in a worker.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { chromium } from "playwright-core";

import { OPCODES } from "./page/opcodes.js";
import { SHARED, serve } from "./server.js";

const files = readdirSync(join(import.meta.dirname, "cases"));
const suites = await Promise.all(files.map((file) => import(`./cases/${file}`)));
const lacksSharedData = !process.env.CI && !existsSync(SHARED) && "set FELLSWOOP_SHARED";

let server, browser, page;
const pageErrors = [];

before(async () => {
  server = await serve();
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  page = await browser.newPage();
  page.on("pageerror", (error) => pageErrors.push(error.message));
  await page.goto(server.origin);
});

after(async () => {
  await browser?.close();
  server?.close();
});

for (const place of ["inPage", "inWorker"]) {
  describe(place, () => {
    for (const [index, file] of files.entries()) {
      const { cases, needsSharedData } = suites[index];
      for (const name of Object.keys(cases)) {
        test(`${file}: ${name}`, { skip: needsSharedData && lacksSharedData }, async () => {
          const failure = await page.evaluate(
            async ([place, ...which]) => (await import("/test/page/run.js"))[place](...which),
            [place, file, name],
          );
          assert.ifError(failure ?? pageErrors.pop());
        });
      }
    }
  });
}

describe("the whole package", () => {
  test("the cases play every opcode", async () => {
    const played = await page.evaluate(async () => [
      ...(await import("/test/page/encode.js")).encoded,
    ]);
    assert.deepEqual(played.sort(), Object.keys(OPCODES).sort());
  });

  test("the example draws the time from hand-written WebAssembly", async () => {
    const example = await browser.newPage();
    await example.addInitScript(() => (Date.now = () => 15_000));
    await example.goto(`${server.origin}/example/index.html`, { waitUntil: "networkidle" });
    const colorAt = (...point) =>
      example.evaluate((point) => {
        const context = document.querySelector("canvas").getContext("2d");
        return [...context.getImageData(...point, 1, 1).data];
      }, point);
    assert.deepEqual(await colorAt(160, 100), [255, 255, 255, 255]);
    assert.deepEqual(await colorAt(100, 40), [67, 99, 216, 255]);
    assert.deepEqual(await colorAt(5, 5), [0, 0, 0, 0]);
  });
});

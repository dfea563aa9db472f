// What a first program makes a browser download, with one back end and `--small`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { blocks, launch, newPage, URL } from "./browser.js";

const browser = await launch();

for (const [feature, limit] of [
  ["player-lite", 30_000],
  ["webgl2", 200_000],
]) {
  test(`a first program with only ${feature} draws, and is under ${limit} bytes gzipped`, async (context) => {
    const [page, bodies] = [await newPage(browser, { viewport: { width: 200, height: 200 } }), []];
    page.on(
      "response",
      (response) => /\.(js|wasm)$/.test(response.url()) && bodies.push(response.body()),
    );
    await page.goto(`${URL}${feature}/index.html`);
    await page.waitForFunction(() => document.querySelector("canvas").height === 200);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.doesNotMatch(await blocks(page, 50), /\./);

    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body, { level: 9 }).length);
    context.diagnostic(`${sizes.join(" + ")} bytes`);
    assert.deepEqual([sizes.length, page.errors], [2, []]);
    assert.ok(sizes[0] + sizes[1] < limit);
  });
}

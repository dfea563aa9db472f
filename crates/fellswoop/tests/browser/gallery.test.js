// The gallery: every program on every back end, and a game of Destroids.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BACK_ENDS, closePagesAfterEach, decode, launch, newPage, until, URL } from "./browser.js";

const browser = await launch();
closePagesAfterEach(browser);

async function openGallery(options) {
  const page = await newPage(browser, { viewport: { width: 900, height: 640 }, ...options });
  page.on(
    "console",
    (message) => /^fellswoop:/.test(message.text()) && page.errors.push(message.text()),
  );
  await page.goto(`${URL}gallery/index.html`);
  await until(7, () => page.locator("nav a").count());
  return page;
}

/** The colours of a part of what the program shows, given in shares of its width and height. */
async function colors(page, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const { x, y, width, height } = await page.locator("iframe").boundingBox();
  const clip = {
    x: x + left * width,
    y: y + top * height,
    width: (right - left) * width,
    height: (bottom - top) * height,
  };
  return (await decode(page, await page.screenshot({ clip }))).pixels;
}

for (const backEnd of BACK_ENDS) {
  test(`gallery: each program draws on ${backEnd} with no mistake`, async () => {
    const page = await openGallery({ viewport: { width: 640, height: 400 } });
    await page.selectOption("select", backEnd);
    for (const link of await page.locator("nav a").all()) {
      await link.click();
      const name = (await link.getAttribute("href")).slice(1);
      await until(`${URL}gallery/${name}/index.html?back-end=${backEnd}`, () =>
        page.frames()[1].url(),
      );
      await until(true, async () => new Set(await colors(page)).size > 12);
      const hasWebGl = await page
        .frames()[1]
        .evaluate(() => !!document.querySelector("canvas").getContext("webgl2"));
      assert.deepEqual([name, hasWebGl, page.errors], [name, backEnd === "webgl2", []]);
    }
  });

  test(`gallery: Destroids is started, scored in and paused on ${backEnd}`, async () => {
    const page = await openGallery();
    await page.selectOption("select", backEnd);
    // Where the letters are solid, whatever goes on behind them.
    const ink = async (part) => (await colors(page, part)).map((color) => color === 0xfffff2ee);
    const amount = async (part) => (await ink(part)).filter(Boolean).length;
    const [headline, score] = [
      [0, 0.23, 1, 0.35],
      [0, 0, 0.3, 0.08],
    ];

    await until(true, async () => (await amount(headline)) > 7000 && (await amount(score)) < 20);
    await page.keyboard.press("Enter");
    await until(true, async () => (await amount(headline)) < 1500 && (await amount(score)) > 300);
    const noughts = await ink(score);
    await page.keyboard.down("Space");
    await page.keyboard.down("ArrowLeft");
    await until(
      true,
      async () => (await ink(score)).filter((now, at) => now !== noughts[at]).length > 25,
    );
    await page.keyboard.press("p");
    await until(true, async () => (await amount(headline)) > 2200);
    assert.deepEqual(page.errors, []);
  });
}

// Life on a page: sizes, lost contexts, workers, files and mistakes. It is what the screen shows
// that counts, under a strict content security policy.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BACK_ENDS, blocks, launch, newPage, openProgram, URL } from "./browser.js";

const SQUARES = "RGBW K...";
const browser = await launch();

async function openProbe(backEnd, options) {
  const page = await openProgram(browser, backEnd, options);
  assert.equal(
    await page.evaluate(() => (globalThis.probe = new program.Probe(canvas)).backEnd()),
    backEnd,
  );
  return page;
}

async function assertSquares(page, side = 10, expected = SQUARES) {
  await page.evaluate(() => probe.squares());
  assert.equal(await blocks(page, side), expected);
  assert.deepEqual(page.errors, []);
}

for (const backEnd of BACK_ENDS) {
  test(`${backEnd} is sharp at any density, and the canvas keeps its size on the page`, async () => {
    for (const deviceScaleFactor of [1, 1.5, 3]) {
      const page = await openProbe(backEnd, { deviceScaleFactor });
      assert.deepEqual(
        await page.evaluate(() => [probe.fit(), ...probe.size(), canvas.clientWidth]),
        [false, 40, 20, 40],
      );
      await assertSquares(page, 10 * deviceScaleFactor);
    }
  });

  test(`${backEnd} follows a new size and density, and outlives having no size`, async () => {
    const page = await openProbe(backEnd);
    await assertSquares(page);
    await page.evaluate(() => {
      probe.resize(0, 0, 1);
      probe.squares();
      Object.assign(canvas.style, { width: "50px", height: "30px" });
      probe.fit();
    });
    assert.equal(await blocks(page, 10), "..... ..... .....");
    await assertSquares(page, 10, "RGBW. K.... .....");
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 99,
      height: 99,
      deviceScaleFactor: 2,
      mobile: false,
    });
    assert.deepEqual(await page.evaluate(() => [probe.fit(), canvas.width, ...probe.size()]), [
      true,
      100,
      50,
      30,
    ]);
  });

  test(`${backEnd} keeps its pixels from one frame to the next`, async () => {
    const page = await openProbe(backEnd);
    await assertSquares(page);
    await page.evaluate(() =>
      probe.drawTrace('{"width":1,"height":1,"calls":[["clearRect",10,0,10,10]]}'),
    );
    assert.equal(await blocks(page, 10), "R.BW K...");
  });

  test(`${backEnd} draws after memory has grown, from above 2 GiB`, async () => {
    const page = await openProbe(backEnd);
    await assertSquares(page);
    const bytes = await page.evaluate(() => {
      program.Probe.hoard(2100);
      probe.record(30000);
      probe.flush();
      probe.resize(1000, 1000, 1);
      probe.squares();
      probe.resize(40, 20, 1);
      return wasm.memory.buffer.byteLength;
    });
    assert.ok(bytes > 2 ** 31);
    await page.evaluate(
      () => Object.assign(canvas.style, { width: "40px", height: "20px" }) && undefined,
    );
    await assertSquares(page);
  });

  test(`${backEnd} draws on an OffscreenCanvas in a worker`, async () => {
    const page = await openProgram(browser, backEnd, { deviceScaleFactor: 2 });
    const body = `
      import start, { Probe } from "./tests/program.js";
      onmessage = async ({ data: [canvas, backEnd] }) => {
        await start();
        const probe = new Probe(Object.assign(canvas, { dataset: { backEnd } }));
        probe.resize(40, 20, 2);
        probe.squares();
        requestAnimationFrame(() => requestAnimationFrame(() => postMessage(probe.backEnd())));
      };`;
    await page.route(`${URL}worker.js`, (route) =>
      route.fulfill({ body, contentType: "text/javascript" }),
    );
    const used = await page.evaluate((backEnd) => {
      Object.assign(canvas.style, { width: "40px", height: "20px" });
      const [worker, offscreen] = [
        new Worker("worker.js", { type: "module" }),
        canvas.transferControlToOffscreen(),
      ];
      worker.postMessage([offscreen, backEnd], [offscreen]);
      return new Promise((resolve, reject) =>
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }),
      );
    }, backEnd);
    assert.deepEqual([used, await blocks(page, 20), page.errors], [backEnd, SQUARES, []]);
  });

  test(`${backEnd} draws an image and a font that were loaded by URL`, async () => {
    const page = await openProbe(backEnd);
    const png = await page.evaluate(async () => {
      const sheet = new OffscreenCanvas(4, 1);
      const pixels = new Uint8ClampedArray([
        0, 0, 255, 255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 255, 0, 255,
      ]);
      sheet.getContext("2d").putImageData(new ImageData(pixels, 4), 0, 0);
      return [...new Uint8Array(await (await sheet.convertToBlob()).arrayBuffer())];
    });
    await page.route(`${URL}sheet.png`, (route) => route.fulfill({ body: Buffer.from(png) }));
    assert.equal(await page.evaluate(() => probe.drawLoaded("sheet.png", "block.ttf")), 10);
    // The baseline may be rounded to a whole pixel.
    assert.match(await blocks(page, 10), /^[B?]\.RG [K?]\.\.\.$/);
  });

  test(`${backEnd} runs the first example as it is served`, async () => {
    const page = await newPage(browser, { viewport: { width: 300, height: 300 } });
    await page.goto(`${URL}hello/index.html?back-end=${backEnd}`);
    await page.waitForFunction(() => document.querySelector("canvas").height === 300);
    await page.setViewportSize({ width: 200, height: 400 });
    await page.waitForFunction(() => document.querySelector("canvas").height === 400);
    const hasWebGl = await page.evaluate(
      () => document.querySelector("canvas").getContext("2d") === null,
    );
    assert.deepEqual([hasWebGl, page.errors], [backEnd === "webgl2", []]);
    assert.match(await blocks(page, 2), /W/);
  });
}

for (const [backEnd, crossings] of [
  ["player", 1],
  ["webgl2", 2],
  ["cpu", 1],
]) {
  test(`${backEnd} crosses into JS ${crossings === 1 ? "once" : "twice"} for a frame of 10,000 shapes`, async () => {
    const page = await openProbe(backEnd);
    const counts = await page.evaluate(() =>
      [10, 10000, 10000].map((shapes) => {
        globalThis.crossings = 0;
        probe.record(shapes);
        probe.flush();
        return globalThis.crossings;
      }),
    );
    assert.deepEqual(counts, [crossings, crossings, crossings]);
  });
}

test("when a lost WebGL context is restored, all that is drawn comes back", async () => {
  const page = await openProbe("webgl2");
  await assertSquares(page);
  for (let times = 0; times < 2; times++) {
    await page.evaluate(async () => {
      const switches = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const event = (name) =>
        new Promise((resolve) =>
          canvas.addEventListener(name, () => setTimeout(resolve), { once: true }),
        );
      const [lost, restored] = [event("webglcontextlost"), event("webglcontextrestored")];
      switches.loseContext();
      probe.squares();
      await lost;
      probe.squares();
      switches.restoreContext();
      await restored;
    });
    await assertSquares(page);
  }
});

test("WebGL2 is the default, and without it the next back end takes over", async () => {
  for (const [flags, expected] of [
    [[], "webgl2"],
    [["--disable-webgl2", "--disable-3d-apis"], "cpu"],
  ]) {
    const page = await openProgram(await launch(...flags), "");
    assert.equal(
      await page.evaluate(() => (globalThis.probe = new program.Probe(canvas)).backEnd()),
      expected,
    );
    await assertSquares(page);
  }
});

test("a canvas that nothing can draw on, and files that cannot be had, are errors that say why", async () => {
  const page = await openProbe("cpu");
  const messages = await page.evaluate(async () => {
    const taken = new OffscreenCanvas(1, 1);
    taken.getContext("bitmaprenderer");
    const tries = [
      async () => new program.Probe(taken),
      () => probe.drawLoaded("missing.png", ""),
      () => probe.drawLoaded("block.ttf", ""),
    ];
    const messages = [];
    for (const attempt of tries) await attempt().catch((message) => messages.push(message));
    return messages;
  });
  assert.match(messages[0], /no back end.*webgl2: .*no WebGL2 context.*cpu: .*no 2D context/);
  assert.match(messages[1], /cannot load missing.png: .*404/);
  assert.match(messages[2], /cannot load block.ttf: .*decode/);
});

test("a panic shows its message and its place in the console", async () => {
  const page = await openProbe("cpu");
  await assert.rejects(page.evaluate(() => probe.panic()));
  assert.match(page.errors[0], /panicked at .*probe\.rs:\d+.*\non purpose/);
});

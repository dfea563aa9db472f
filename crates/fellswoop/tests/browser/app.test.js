// An app on a page: the program in ../desktop/src/probe.rs, which tells in its title what it has seen.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { BACK_ENDS, closePagesAfterEach, blocks, launch, openPage, until, URL } from "./browser.js";

const browser = await launch();
closePagesAfterEach(browser);

/** With a canvas of 80×40, in a window of 160×120. */
async function openApp(kind, backEnd, options, prepare = () => {}) {
  const body = `<canvas id="${kind}" data-back-end="${backEnd}"></canvas><input>`;
  const page = await openPage(browser, body, { viewport: { width: 160, height: 120 }, ...options });
  await page.evaluate(prepare);
  page.setSize = (width, height) =>
    page.evaluate((size) => Object.assign(canvas.style, size), {
      width: `${width}px`,
      height: `${height}px`,
    });
  page.fact = async (name) => (await page.title()).match(`(?:^|;)${name}=([^;]*)`)?.[1];
  page.expect = (name, value) => until(value, () => page.fact(name));
  page.expectBlocks = (side, rows) => until(rows, () => blocks(page, side));
  await page.evaluate(async (url) => (await import(`${url}probe/program.js`)).default(), URL);
  await page.expect("size", "40,20");
  await page.setSize(80, 40);
  await until(true, async () => /size=80,40|scale=[234];/.test(await page.title()));
  return page;
}

for (const backEnd of BACK_ENDS) {
  test(`app: ${backEnd} is sharp between its bars at any size and density, and the pointer follows`, async () => {
    const page = await openApp("game", backEnd, { deviceScaleFactor: 1.5 });
    await page.expect("back_end", backEnd);
    await page.expectBlocks(30, "RBBB BBBB");
    await page.mouse.move(41, 31);
    await page.expect("pointer", "20,15");
    await page.setSize(0, 0);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 100)));
    await page.setSize(80, 80);
    await page.expectBlocks(30, "KKKK RBBB BBBB KKKK");
    await page.expect("pointer", "20,5");
    assert.deepEqual(page.errors, []);
  });

  test(`app: ${backEnd} shows the overlay, and downloads a screenshot and a capture without it`, async () => {
    const page = await openApp("game", backEnd);
    await page.keyboard.press("F3");
    await page.expectBlocks(20, "???? ????");
    const save = async (key) => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.keyboard.press(key),
      ]);
      return readFile(await download.path());
    };
    assert.equal(await blocks(page, 20, await save("F2")), "RBBB BBBB");
    if (backEnd === "player") {
      const [warning] = await Promise.all([
        page.waitForEvent("console"),
        page.keyboard.press("F4"),
      ]);
      assert.match(warning.text(), /a capture needs WebGL2 or the CPU/);
    } else {
      const capture = await save("F4");
      assert.deepEqual([capture.readUInt32LE(12), capture.readUInt32LE(16)], [80, 40]);
    }
    await page.keyboard.press("F3");
    await page.expectBlocks(20, "RBBB BBBB");
    assert.deepEqual(page.errors, []);
  });
}

test("app: an emulated GPU is not chosen, and a missing one is passed over", async () => {
  await (await openApp("game", "")).expect("back_end", "cpu");
  const page = await openApp("game", "webgl2", {}, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.expect("back_end", "cpu");
});

test("app: keys, text, buttons and the wheel arrive once each, until it quits", async () => {
  const page = await openApp("game", "cpu");
  for (const keys of ["a", "Shift+B", "Control+c", "ArrowLeft", "Enter"])
    await page.keyboard.press(keys);
  await page.mouse.click(10, 10, { button: "right" });
  await page.mouse.wheel(0, 120);
  await page.expect("presses", "KeyA,ShiftLeft,KeyB,ControlLeft,KeyC,ArrowLeft,Enter,Right");
  await page.expect("text", "aB");
  await page.expect("wheel", "60");
  await page.expect("down", "");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("z");
  await page.expect("text", "aBzzz");
  assert.match(await page.fact("presses"), /Right,KeyZ$/);

  await page.keyboard.press("q");
  await until(true, async () => /KeyQ$/.test(await page.fact("presses")));
  const last = await page.title();
  await page.keyboard.press("x");
  await page.waitForTimeout(200);
  assert.deepEqual([await page.title(), page.errors], [last, []]);
});

test("app: a key is let go with the focus, and the rest of the page keeps its own keys", async () => {
  const page = await openApp("game", "cpu");
  await page.keyboard.down("ArrowUp");
  await page.expect("down", "ArrowUp");
  await page.keyboard.press("Tab");
  await page.expect("down", "");
  await page.keyboard.type("a b");
  assert.deepEqual([await page.inputValue("input"), await page.fact("text")], ["a b", ""]);
});

test("app: two fingers are followed, and the first is the pointer", async () => {
  const page = await openApp("game", "cpu", { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await touch("touchStart", [10, 10], [60, 30]);
  await touch("touchMove", [40, 10], [60, 30]);
  await page.expect("touches", "20,5+30,15");
  await page.expect("pointer", "20,5");
  await page.expect("down", "Left");
  await touch("touchEnd");
  await page.expect("touches", "");
  await page.expect("presses", "Left");
});

test("app: a tab that was hidden for a minute has no burst of updates", async () => {
  const page = await openApp("game", "cpu", {}, () => {
    // Frames come when the test says, and at the time that it says.
    const ask = requestAnimationFrame;
    globalThis.gap = 16.67;
    let time = 0;
    globalThis.requestAnimationFrame = (frame) => ask(() => frame((time += globalThis.gap)));
  });
  await page.evaluate(() => (globalThis.gap = 60_000));
  const draws = Number(await page.fact("draws"));
  await until(true, async () => Number(await page.fact("draws")) > draws + 20);
  assert.equal(await page.fact("burst"), "1");
});

test("app: it fills the screen when asked, and knows when that ends", async () => {
  const page = await openApp("tool", "cpu");
  await page.keyboard.press("f");
  await page.expect("size", "160,120");
  await page.expect("fullscreen", "true");
  await page.evaluate(() => document.exitFullscreen());
  await page.expect("fullscreen", "false");
  await page.expect("size", "80,40");
});

test("app: a tool asks for no frames at rest, and wakes for a waker, a density or a restored context", async () => {
  const page = await openApp("tool", "webgl2", {}, () => {
    const ask = requestAnimationFrame;
    globalThis.asked = 0;
    globalThis.requestAnimationFrame = (frame) => (globalThis.asked++, ask(frame));
  });
  const rests = async () => {
    const before = await page.evaluate("asked");
    await page.waitForTimeout(300);
    return before === (await page.evaluate("asked"));
  };
  await until(true, rests);
  await page.keyboard.press("w");
  await page.expect("presses", "KeyW");
  await page.expect("down", "");
  await page.expect("errands", "0");
  await until(true, rests);

  await page.evaluate(async () => {
    const loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext();
    await new Promise((done) =>
      canvas.addEventListener("webglcontextlost", () => setTimeout(done)),
    );
    loser.restoreContext();
  });
  await page.expectBlocks(20, "?BBB BBBB");

  const session = await page.context().newCDPSession(page);
  const metrics = { width: 170, height: 120, deviceScaleFactor: 2, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", metrics);
  await page.expect("scale", "2");
  assert.deepEqual([await page.fact("size"), await page.evaluate("canvas.width")], ["80,40", 160]);
});

// Opens pages on the site that `cargo xtask test-web` has built and is serving.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

export const BACK_ENDS = ["webgl2", "cpu", "player"];
export const { FELLSWOOP_SITE: SITE, FELLSWOOP_URL: URL } = process.env;

/** The page of `cargo xtask web` has the same. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

export async function launch(...args) {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const browser = await chromium.launch({
    executablePath,
    args: ["--enable-unsafe-swiftshader", ...args],
  });
  after(() => browser.close());
  return browser;
}

/** For pages that would go on drawing, and slow down the tests after them. */
export function closePagesAfterEach(browser) {
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
}

/** A page that collects in `errors` what reaches its console. */
export async function newPage(browser, options) {
  const page = await browser.newPage(options);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("console", (message) => {
    const isFault = message.type() === "error" || /GL_INVALID|WebGL: INVALID/.test(message.text());
    if (isFault) page.errors.push(message.text());
  });
  return page;
}

/** Asks until `probe` gives what is wanted. Only a test that fails waits a minute. */
export async function until(wanted, probe) {
  const deadline = Date.now() + 60_000;
  while ((await probe()) !== wanted) {
    if (Date.now() > deadline) assert.equal(await probe(), wanted);
    await new Promise((done) => setTimeout(done, 30));
  }
}

/** A page of this markup, with its first canvas as `canvas`. */
export async function openPage(browser, markup, options) {
  const page = await newPage(browser, options);
  const [body, headers] = [`<!doctype html>${markup}`, { "Content-Security-Policy": POLICY }];
  await page.route(URL, (route) => route.fulfill({ body, headers, contentType: "text/html" }));
  await page.goto(URL);
  await page.evaluate(() => {
    document.body.style.margin = "0";
    globalThis.canvas = document.querySelector("canvas");
  });
  return page;
}

/**
 * A page with one canvas, and the test program as `program`. Each call that the program makes into
 * JS adds to `crossings`.
 */
export async function openProgram(browser, backEnd, options) {
  const markup = `<canvas width="40" height="20" data-back-end="${backEnd}"></canvas>`;
  const page = await openPage(browser, markup, options);
  await page.evaluate(async (url) => {
    globalThis.crossings = 0;
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (response, modules) => {
      const counted =
        (call) =>
        (...args) => (globalThis.crossings++, call(...args));
      const count = (imports) =>
        Object.fromEntries(
          Object.entries(imports).map(([name, value]) => [
            name,
            value instanceof Function ? counted(value) : value,
          ]),
        );
      return instantiate(
        response,
        Object.fromEntries(
          Object.entries(modules).map(([name, imports]) => [name, count(imports)]),
        ),
      );
    };
    globalThis.program = await import(`${url}tests/program.js`);
    globalThis.wasm = await program.default();
  }, URL);
  return page;
}

/** Each pixel is a number, 0xAABBGGRR. */
export async function decode(page, png) {
  const { width, height, base64 } = await page.evaluate(async (file) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(file)]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const bytes = new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
    return { width, height, base64: bytes.toBase64() };
  }, png.toString("base64"));
  const { buffer } = Uint8Array.from(Buffer.from(base64, "base64"));
  return { width, height, pixels: [...new Uint32Array(buffer)] };
}

const LETTERS = {
  0xff0000ff: "R",
  0xff00ff00: "G",
  0xffff0000: "B",
  0xffffffff: "W",
  0xff000000: "K",
  0x00000000: ".",
};

/**
 * What the screen shows of the canvas, or else a PNG, as rows of letters, one for each block of
 * `side` real pixels. A block that is not all of one known colour is a "?".
 */
export async function blocks(page, side, png) {
  png ??= await page.locator("canvas").first().screenshot({ omitBackground: true });
  const { width, height, pixels } = await decode(page, png);
  const rows = Array.from({ length: Math.ceil(height / side) }, () => []);
  for (let i = 0; i < width * height; i++) {
    const letter = LETTERS[pixels[i]] ?? "?";
    const [row, column] = [rows[Math.floor(i / width / side)], Math.floor((i % width) / side)];
    row[column] = (row[column] ?? letter) === letter ? letter : "?";
  }
  return rows.map((row) => row.join("")).join(" ");
}

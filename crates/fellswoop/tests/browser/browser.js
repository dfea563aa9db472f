// Opens pages on the site that `cargo xtask test-web` has built and is serving.

import { after } from "node:test";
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

/**
 * A page with one canvas, and the test program as `program`. Each call that the program makes into
 * JS adds to `crossings`.
 */
export async function openProgram(browser, backEnd, options) {
  const page = await newPage(browser, options);
  const body = `<!doctype html><canvas width="40" height="20" data-back-end="${backEnd}"></canvas>`;
  const headers = { "Content-Security-Policy": POLICY };
  await page.route(URL, (route) => route.fulfill({ body, headers, contentType: "text/html" }));
  await page.goto(URL);
  await page.evaluate(async (url) => {
    document.body.style.margin = "0";
    globalThis.canvas = document.querySelector("canvas");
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

const LETTERS = {
  "255,0,0,255": "R",
  "0,255,0,255": "G",
  "0,0,255,255": "B",
  "255,255,255,255": "W",
  "0,0,0,255": "K",
  "0,0,0,0": ".",
};

/**
 * What the screen shows of the canvas, as rows of letters, one for each block of `side` real
 * pixels. A block that is not all of one known colour is a "?".
 */
export async function blocks(page, side) {
  const png = await page.locator("canvas").screenshot({ omitBackground: true });
  const { width, height, pixels } = await page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = bitmap;
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return { width, height, pixels: [...context.getImageData(0, 0, width, height).data] };
    },
    [...png],
  );
  const rows = Array.from({ length: Math.ceil(height / side) }, () => []);
  for (let i = 0; i < width * height; i++) {
    const letter = LETTERS[pixels.slice(4 * i, 4 * i + 4)] ?? "?";
    const [row, column] = [rows[Math.floor(i / width / side)], Math.floor((i % width) / side)];
    row[column] = (row[column] ?? letter) === letter ? letter : "?";
  }
  return rows.map((row) => row.join("")).join(" ");
}

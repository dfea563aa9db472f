// Works Chromium for the benchmark: a request on each line of input, and a reply to each.
// `src/contenders/web/driver.rs` is the other end.

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** @import { Browser, Page } from "playwright-core" */
/** @typedef {keyof typeof GRAPHICS_FLAGS} BrowserKind */
/** @typedef {{ call: "enter", browser: BrowserKind, contender: string, recipe: string }} Entry */
/** @typedef {"advance" | "submit" | "finish" | "timeFrame" | "picture" | "leave"} Call */

const PAGE_URL = process.argv[2];

const COMMON_FLAGS = [
  // Text as the scenes define it: grey, unhinted and at fractions of a pixel.
  "--disable-lcd-text",
  "--font-render-hinting=none",
  "--js-flags=--expose-gc",
];

const GRAPHICS_FLAGS = {
  gpu: [
    "--enable-gpu",
    "--ignore-gpu-blocklist",
    // EGL needs no display. With no GPU it gives llvmpipe, which is faster than SwiftShader.
    ...(process.platform === "linux" ? ["--use-gl=angle", "--use-angle=gl-egl"] : []),
  ],
  "no-gpu": ["--disable-gpu", "--disable-3d-apis"],
};

/** @type {Map<BrowserKind, Browser>} */
const browsers = new Map();
/**
 * A contender keeps its page for the whole run: its code stays compiled, and its heap its own.
 * @type {Map<string, Page>}
 */
const pages = new Map();
/** @type {Page} */
let current;

/** @param {BrowserKind} kind */
async function openPage(kind) {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  const args = [...COMMON_FLAGS, ...GRAPHICS_FLAGS[kind]];
  const browser = browsers.get(kind) ?? (await chromium.launch({ executablePath, args }));
  browsers.set(kind, browser);

  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await page.goto(PAGE_URL);
  return page;
}

/** @param {Entry} entry */
async function enter({ browser, contender, recipe }) {
  const key = `${browser} ${contender}`;
  current = pages.get(key) ?? (await openPage(browser));
  pages.set(key, current);
  const version = `Chromium ${browsers.get(browser)?.version()}`;
  return current.evaluate((entry) => window.bench.enter(entry), { contender, recipe, version });
}

/** @param {Entry | { call: Call }} request */
async function reply(request) {
  const result = await (request.call === "enter"
    ? enter(request)
    : current.evaluate((call) => window.bench[call](), request.call));
  if (request.call === "picture") return Buffer.from(String(result), "base64");
  return `${JSON.stringify(result ?? null)}\n`;
}

try {
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(await reply(JSON.parse(line)));
  }
} finally {
  await Promise.all([...browsers.values()].map((browser) => browser.close()));
}

// Other people's tests and drawings, from the folder that FELLSWOOP_SHARED names.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BACK_ENDS, launch, openProgram, SITE } from "./browser.js";

const { FELLSWOOP_SHARED, CI } = process.env;
const skip = !FELLSWOOP_SHARED && !CI && "FELLSWOOP_SHARED does not name the data";
const data = (...path) => join(FELLSWOOP_SHARED, "conformance", ...path);
const files = (folder, ending) =>
  readdirSync(data(folder))
    .filter((name) => name.endsWith(ending))
    .sort();
const browser = await launch();

/** Judges what the screen shows, and leaves that in the site's folder to be looked at. */
async function judge(context, page, name, expected) {
  const path = join(SITE, `${name}.png`);
  await page.locator("canvas").screenshot({ path, omitBackground: true });
  const { status, stdout, stderr } = spawnSync("python3", [data("compare.py"), expected, path], {
    encoding: "utf8",
  });
  context.diagnostic(`${name} ${stdout.trim()}`);
  return status === 0 ? [] : [`${path}: ${stdout}${stderr}`];
}

async function openProbe(backEnd) {
  const page = await openProgram(browser, backEnd, { viewport: { width: 2000, height: 1400 } });
  assert.equal(
    await page.evaluate(() => (globalThis.probe = new program.Probe(canvas)).backEnd()),
    backEnd,
  );
  return page;
}

const resize = (page, width, height) =>
  page.evaluate(
    ([width, height]) => {
      Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
      probe.resize(0, 0, 1);
      probe.fit();
    },
    [width, height],
  );

for (const backEnd of BACK_ENDS) {
  test(`${backEnd} passes the Web Platform Tests`, { skip }, async () => {
    const traces = readFileSync(data("wpt.jsonl"), "utf8").trim().split("\n");
    const page = await openProgram(browser, backEnd);
    const faults = await page.evaluate(
      ([backEnd, traces]) => {
        program.chooseBackEnd(backEnd);
        return traces.flatMap((trace) => program.checkTrace(trace) ?? []);
      },
      [backEnd, traces],
    );
    assert.ok(traces.length > 0);
    assert.deepEqual([...faults, ...page.errors], []);
  });

  test(`${backEnd} draws every chart alike`, { skip }, async (context) => {
    const [page, charts, faults] = [await openProbe(backEnd), files("charts", ".json"), []];
    for (const chart of charts) {
      const [json, name] = [
        readFileSync(data("charts", chart), "utf8"),
        chart.replace(".json", ""),
      ];
      const { width, height } = JSON.parse(json);
      await resize(page, width, height);
      await page.evaluate((json) => probe.drawTrace(json), json);
      faults.push(
        ...(await judge(context, page, `${name}.${backEnd}`, data("charts", `${name}.png`))),
      );
    }
    assert.ok(charts.length > 0);
    assert.deepEqual([...faults, ...page.errors], []);
  });

  test(`${backEnd} draws the wire frames alike`, { skip }, async (context) => {
    const page = await openProbe(backEnd);
    await resize(page, 480, 300);
    for (const name of files("wire", ".bin")) {
      await page.evaluate(
        (bytes) => probe.drawBytes(new Uint8Array(bytes)),
        [...readFileSync(data("wire", name))],
      );
    }
    assert.deepEqual(
      [
        ...(await judge(context, page, `wire.${backEnd}`, data("wire", "expected.png"))),
        ...page.errors,
      ],
      [],
    );
  });
}

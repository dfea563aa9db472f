// The rendering tests of ../drawing, compiled to wasm, on each back end.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BACK_ENDS, launch, openProgram } from "./browser.js";
import { NOT_FOR_THE_PLAYER } from "./player-differences.js";

// The system's GL, rather than SwiftShader, whose rasteriser rounds corners to 1/16 pixel.
const withGpu = await launch(
  "--use-gl=angle",
  "--use-angle=gl-egl",
  "--ignore-gpu-blocklist",
  "--enable-gpu",
);
// The software canvas is the reference of the conformance data too.
const withoutGpu = await launch();
const lister = await openProgram(withoutGpu, "cpu");
const exported = await lister.evaluate(() => Object.keys(wasm));
const names = exported.flatMap((name) => name.match(/^test drawing::(.*)/)?.[1] ?? []).sort();
await lister.close();

test("the program has the tests, and every one that is left out", () => {
  assert.ok(names.length > 150);
  assert.deepEqual(
    Object.keys(NOT_FOR_THE_PLAYER).filter((name) => !names.includes(name)),
    [],
  );
});

const OWN_MODULES = { "gpu::": "webgl2", "cpu::": "cpu" };

for (const backEnd of BACK_ENDS) {
  describe(backEnd, () => {
    let page;
    for (const name of names) {
      if (
        Object.entries(OWN_MODULES).some(
          ([prefix, owner]) => name.startsWith(prefix) && owner !== backEnd,
        )
      )
        continue;
      test(
        `${backEnd} ${name}`,
        { skip: backEnd === "player" && NOT_FOR_THE_PLAYER[name] },
        async () => {
          if (!page) {
            page = await openProgram(backEnd === "player" ? withoutGpu : withGpu, backEnd);
            await page.evaluate((backEnd) => program.chooseBackEnd(backEnd), backEnd);
          }
          const thrown = await page
            .evaluate((name) => wasm[`test drawing::${name}`](), name)
            .catch(String);
          const faults = [...page.errors, thrown].filter(Boolean);
          if (faults.length > 0) {
            // A panic leaves the program unfit for more.
            await page.close();
            page = null;
            assert.fail(faults[0]);
          }
        },
      );
    }
  });
}

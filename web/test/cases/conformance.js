// The frames that another program wrote.

import { Screen, assertEqual } from "../page/screen.js";

export const needsSharedData = true;

const load = (name) => fetch(`/shared/conformance/wire/${name}`);

export const cases = {
  async "Batchiness's flushes give Chromium's own picture"() {
    const screen = new Screen(480, 300);
    for (const name of ["00.bin", "01.bin", "02.bin", "03.bin"]) {
      const { skipped, error } = screen.player.play(await (await load(name)).arrayBuffer());
      assertEqual([skipped, error], [[], null]);
    }
    const expected = await createImageBitmap(await (await load("expected.png")).blob());
    screen.assertAsPainted((context) => context.drawImage(expected, 0, 0), 2);
  },
};

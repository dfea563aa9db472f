import { Player, createImports } from "../js/index.js";

const player = new Player(document.querySelector("canvas").getContext("2d"));
const imports = createImports(player, () => instance.exports.memory);
const { instance } = await WebAssembly.instantiateStreaming(fetch("clock.wasm"), imports);

function tick() {
  instance.exports.draw(((Date.now() % 60_000) / 60_000) * 2 * Math.PI);
  requestAnimationFrame(tick);
}
tick();

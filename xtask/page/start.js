// Starts the program, on the back end that the address asks for, as in ?back-end=cpu.

// @ts-expect-error: the build makes it.
import start from "./program.js";

const wanted = new URLSearchParams(location.search).get("back-end");
if (wanted) document.querySelector("canvas")?.setAttribute("data-back-end", wanted);
await start();

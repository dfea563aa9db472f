// Serves the package on loopback, under a policy that forbids `eval` and inline scripts.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import loadWabt from "wabt";

const PACKAGE = join(import.meta.dirname, "..");
export const SHARED = process.env.FELLSWOOP_SHARED ?? join(PACKAGE, "../../shared");
const FONTS = "/usr/share/fonts/truetype/dejavu";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const HEADERS = {
  "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  // These two allow shared memory.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

async function contentOf(path) {
  const [, folder, ...rest] = path.split("/");
  if (path === "/" || path === "/favicon.ico") return "";
  if (folder === "shared") return readFile(join(SHARED, ...rest));
  if (folder === "fonts") return readFile(join(FONTS, ...rest));
  if (extname(path) !== ".wasm") return readFile(join(PACKAGE, path));
  const source = await readFile(join(PACKAGE, path.replace(/wasm$/, "wat")), "utf8");
  return (await loadWabt()).parseWat(path, source).toBinary({}).buffer;
}

export async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const content = await contentOf(pathname).catch(() => null);
    const type = TYPES[extname(pathname)] ?? "text/html";
    response.writeHead(content === null ? 404 : 200, { ...HEADERS, "Content-Type": type });
    response.end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

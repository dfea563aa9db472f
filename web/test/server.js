// Serves the package as `npm pack` makes it, with its tests and its example, on loopback and under a
// policy that forbids `eval` and inline scripts.

import { execSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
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

/** Gives a folder outside the checkout, where the package is installed. */
async function install() {
  const cwd = await mkdtemp(join(tmpdir(), "fellswoop-"));
  const env = { ...process.env, npm_config_pack_destination: cwd };
  const tarball = execSync("npm pack --silent", { cwd: PACKAGE, env, encoding: "utf8" }).trim();
  execSync(`npm install --silent --offline --prefix . ${tarball}`, { cwd });
  return cwd;
}

async function contentOf(path, project) {
  const [, folder, ...rest] = path.split("/");
  if (path === "/" || path === "/favicon.ico") return "";
  if (folder === "js") return readFile(join(project, "node_modules/fellswoop", path));
  if (folder === "shared") return readFile(join(SHARED, ...rest));
  if (folder === "fonts") return readFile(join(FONTS, ...rest));
  if (extname(path) !== ".wasm") return readFile(join(PACKAGE, path));
  const source = await readFile(join(PACKAGE, path.replace(/wasm$/, "wat")), "utf8");
  return (await loadWabt()).parseWat(path, source).toBinary({}).buffer;
}

export async function serve() {
  const project = await install();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const content = await contentOf(pathname, project).catch(() => null);
    const type = TYPES[extname(pathname)] ?? "text/html";
    response.writeHead(content === null ? 404 : 200, { ...HEADERS, "Content-Type": type });
    response.end(content);
  });
  server.on("close", () => rm(project, { recursive: true }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

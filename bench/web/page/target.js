// The canvas that a contender draws on. It is kept off the page, so that nothing is composited.

import { HEIGHT, WIDTH } from "./scene.js";

/** Missing when the browser has no WebGL2. */
export const gpuName = findGpu();

export class Target {
  canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  /** @type {RenderingContext | null} */
  #context = null;
  #pixel = new Uint8Array(4);

  constructor() {
    // Chromium moves a canvas off the GPU after a few reads, unless it is told this outright.
    const getContext = this.canvas.getContext.bind(this.canvas);
    /** @type {(kind: string, options?: object) => RenderingContext | null} */
    const getLastingContext = (kind, options) => {
      this.#context = getContext(kind, { ...options, willReadFrequently: false });
      return this.#context;
    };
    Object.assign(this.canvas, { getContext: getLastingContext });
  }

  /** Returns once the pixels are finished, which reading one of them forces. */
  finish() {
    const context = this.#context;
    if (context instanceof WebGL2RenderingContext) {
      const bound = context.getParameter(context.READ_FRAMEBUFFER_BINDING);
      context.bindFramebuffer(context.READ_FRAMEBUFFER, null);
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, this.#pixel);
      context.bindFramebuffer(context.READ_FRAMEBUFFER, bound);
    } else if (context instanceof CanvasRenderingContext2D) {
      context.getImageData(0, 0, 1, 1);
    } else {
      throw new Error("the contender has neither a WebGL2 nor a 2D context");
    }
  }

  pixels() {
    const copy = scratchContext(WIDTH, HEIGHT);
    copy.drawImage(this.canvas, 0, 0);
    return new Uint8Array(copy.getImageData(0, 0, WIDTH, HEIGHT).data.buffer);
  }

  free() {
    if (this.#context instanceof WebGL2RenderingContext) lose(this.#context);
    this.canvas.width = this.canvas.height = 0;
  }
}

/** @param {HTMLCanvasElement} canvas */
export function opaqueContext(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/**
 * A new canvas to prepare images on.
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function scratchContext(width, height, settings) {
  const context = new OffscreenCanvas(width, height).getContext("2d", settings);
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/** @returns {string | undefined} */
function findGpu() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  lose(gl);
  return name;
}

/** @param {WebGL2RenderingContext} gl */
function lose(gl) {
  gl.getExtension("WEBGL_lose_context")?.loseContext();
}

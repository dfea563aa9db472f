// Makes the WebGL2 calls for a script, which src/webgl/script.rs writes and explains.

const [RESIZE, WRITE, UNIFORMS, PASS, BLEND, DRAW, COPY, SHOW] = [0, 1, 2, 3, 4, 5, 6, 7];
/** How many words each action takes, with its own. */
const WORDS = [5, 8, 3, 6, 6, 5, 11, 1];
/** A texture's number is also the unit that it stays bound to. */
const [TARGET, ATLAS, TABLE] = [0, 2, 3];
const UNIFORM_BYTES = 256;

/** @typedef {{ texture: WebGLTexture, width: number, height: number, layers: number }} Texture */

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {WebAssembly.Memory} memory
 * @param {string} vertex
 * @param {string} fragment
 * @param {Uint16Array} indices
 */
export function open(canvas, memory, vertex, fragment, indices) {
  const options = { antialias: false, depth: false, powerPreference: "high-performance" };
  const gl = /** @type {WebGL2RenderingContext | null} */ (canvas.getContext("webgl2", options));
  if (!gl) throw new Error("the canvas gives no WebGL2 context");
  return new Context(gl, memory, [vertex, fragment], indices.slice());
}

/** It asks on a canvas of its own, since a canvas keeps the first kind of context that it gives. */
export function hasRealGpu() {
  const gl = new OffscreenCanvas(1, 1).getContext("webgl2");
  const isReal = !!gl && !isEmulated(gl);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return isReal;
}

/** @param {WebGL2RenderingContext} gl */
function isEmulated(gl) {
  const details =
    gl.getParameter(gl.RENDERER) === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(details ? details.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  return /SwiftShader|llvmpipe|Basic Render/.test(name);
}

/** What outlasts the loss of a context. */
class Context {
  /**
   * @param {WebGL2RenderingContext} gl
   * @param {WebAssembly.Memory} memory
   * @param {string[]} sources
   * @param {Uint16Array} indices
   */
  constructor(gl, memory, sources, indices) {
    this.gl = gl;
    this.memory = memory;
    this.sources = sources;
    this.indices = indices;
    this.mostLayers = gl.getParameter(gl.MAX_ARRAY_TEXTURE_LAYERS);
    this.longestSide = Math.min(
      gl.getParameter(gl.MAX_TEXTURE_SIZE),
      ...gl.getParameter(gl.MAX_VIEWPORT_DIMS),
    );
    /** @type {Device | null} */
    this.device = new Device(this);
    this.onLoss = (/** @type {Event} */ event) => {
      // Or the browser never restores it.
      event.preventDefault();
      this.device = null;
    };
    gl.canvas.addEventListener("webglcontextlost", this.onLoss);
  }

  /** Whether the context has come back, empty, since this was last asked. */
  wasRestored() {
    if (this.device || this.gl.isContextLost()) return false;
    this.device = new Device(this);
    return true;
  }

  /**
   * Gives false if there was too little memory.
   * @param {Uint32Array} script
   */
  run(script) {
    return this.device?.run(script, this.memory.buffer) ?? true;
  }

  /**
   * Gives false if the context is lost.
   * @param {Uint32Array} place A texture, a left, top and layer, and a width and height.
   * @param {number} address
   * @param {number} rowLength
   */
  read([texture, x, y, layer, width, height], address, rowLength) {
    const { gl } = this;
    if (this.device?.textures[texture]) {
      const out = new Uint8Array(
        this.memory.buffer,
        address >>> 0,
        4 * (rowLength * (height - 1) + width),
      );
      this.device.attach(gl.READ_FRAMEBUFFER, texture, layer);
      gl.pixelStorei(gl.PACK_ROW_LENGTH, rowLength);
      gl.readPixels(x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, out);
    }
    return !gl.isContextLost();
  }

  wipe() {
    this.device?.free(TARGET);
  }

  close() {
    this.gl.canvas.removeEventListener("webglcontextlost", this.onLoss);
    this.device?.close();
  }
}

/** What is lost with a context. */
class Device {
  /** @param {Context} context */
  constructor({ gl, sources, indices }) {
    this.gl = gl;
    this.sources = sources;
    /** @type {(Texture | undefined)[]} */
    this.textures = [];
    /** @type {Map<number, WebGLProgram>} */
    this.programs = new Map();
    this.drawing = gl.createFramebuffer();
    this.reading = gl.createFramebuffer();
    this.uniforms = gl.createBuffer();
    this.indices = gl.createBuffer();
    // An emulator runs both sides of every branch, so it gets a shader for each mix of flags.
    this.specializes = isEmulated(gl);

    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.UNIFORM_BUFFER, this.uniforms);
    gl.enable(gl.BLEND);
    gl.disable(gl.DITHER);
  }

  /**
   * @param {Uint32Array} script
   * @param {ArrayBufferLike} memory
   */
  run(script, memory) {
    const { gl } = this;
    let program = null;
    for (let at = 0; at < script.length; at += WORDS[script[at]]) {
      const a = script[at + 1],
        b = script[at + 2],
        c = script[at + 3],
        d = script[at + 4];
      switch (script[at]) {
        case RESIZE:
          if (!this.resize(a, b, c, d)) return false;
          break;
        case WRITE: {
          const width = script[at + 5],
            height = script[at + 6],
            address = script[at + 7];
          const [format, type, Elements] =
            a === TABLE
              ? [gl.RGBA_INTEGER, gl.UNSIGNED_INT, Uint32Array]
              : [gl.RGBA, gl.UNSIGNED_BYTE, Uint8Array];
          const texels = new Elements(
            /** @type {ArrayBuffer} */ (memory),
            address,
            4 * width * height,
          );
          gl.activeTexture(gl.TEXTURE0 + a);
          gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, b, c, d, width, height, 1, format, type, texels);
          break;
        }
        case UNIFORMS:
          // New storage, so that no frame in flight is waited for.
          gl.bufferData(gl.UNIFORM_BUFFER, new Uint8Array(memory, a, b), gl.STREAM_DRAW);
          break;
        case PASS:
          this.attach(gl.DRAW_FRAMEBUFFER, a, 0);
          gl.viewport(0, 0, b, c);
          if (d)
            gl.clearBufferfv(
              gl.COLOR,
              0,
              [0, 8, 16, 24].map((shift) => ((script[at + 5] >>> shift) & 255) / 255),
            );
          break;
        case BLEND:
          gl.blendFuncSeparate(a, b, c, d);
          gl.blendEquationSeparate(
            script[at + 5] ? gl.FUNC_REVERSE_SUBTRACT : gl.FUNC_ADD,
            gl.FUNC_ADD,
          );
          break;
        case DRAW: {
          const wanted = this.program(this.specializes ? a : 0);
          if (wanted !== program) gl.useProgram((program = wanted));
          gl.bindBufferRange(gl.UNIFORM_BUFFER, 0, this.uniforms, b * UNIFORM_BYTES, UNIFORM_BYTES);
          gl.drawElementsInstanced(gl.TRIANGLES, c, gl.UNSIGNED_SHORT, 0, d);
          break;
        }
        case COPY: {
          const [to, x, y, layer, width, height] = script.subarray(at + 5, at + 11);
          this.attach(gl.READ_FRAMEBUFFER, a, d);
          gl.activeTexture(gl.TEXTURE0 + to);
          gl.copyTexSubImage3D(gl.TEXTURE_2D_ARRAY, 0, x, y, layer, b, c, width, height);
          break;
        }
        case SHOW:
          this.show();
      }
    }
    return true;
  }

  /**
   * Every texture is an array, so that one set of calls serves them all.
   * @param {number} number
   * @param {number} width
   * @param {number} height
   * @param {number} layers
   */
  resize(number, width, height, layers) {
    const { gl } = this;
    const old = this.textures[number];
    if (old?.width === width && old.height === height && old.layers === layers) return true;
    const texture = gl.createTexture();
    gl.activeTexture(gl.TEXTURE0 + number);
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, texture);
    gl.texStorage3D(
      gl.TEXTURE_2D_ARRAY,
      1,
      number === TABLE ? gl.RGBA32UI : gl.RGBA8,
      width,
      height,
      layers,
    );
    const hasRoom = gl.getError() !== gl.OUT_OF_MEMORY;
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D_ARRAY, filter, number === ATLAS ? gl.LINEAR : gl.NEAREST);
    }
    for (
      let layer = 0;
      hasRoom && old && number >= ATLAS && layer < Math.min(layers, old.layers);
      layer++
    ) {
      this.attach(gl.READ_FRAMEBUFFER, number, layer);
      gl.copyTexSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        0,
        0,
        layer,
        0,
        0,
        Math.min(width, old.width),
        Math.min(height, old.height),
      );
    }
    this.free(number);
    this.textures[number] = { texture, width, height, layers };
    if (!hasRoom) this.free(number);
    return hasRoom;
  }

  /**
   * @param {number} purpose Reading or drawing.
   * @param {number} number
   * @param {number} layer
   */
  attach(purpose, number, layer) {
    const { gl } = this;
    gl.bindFramebuffer(purpose, purpose === gl.READ_FRAMEBUFFER ? this.reading : this.drawing);
    gl.framebufferTextureLayer(
      purpose,
      gl.COLOR_ATTACHMENT0,
      this.textures[number]?.texture ?? null,
      0,
      layer,
    );
  }

  /** A canvas keeps no pixels between frames, and its rows go up. */
  show() {
    const { gl } = this;
    const { width, height } = /** @type {Texture} */ (this.textures[TARGET]);
    this.attach(gl.READ_FRAMEBUFFER, TARGET, 0);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    // A browser may give a very large canvas fewer pixels than it asked for.
    gl.blitFramebuffer(
      0,
      0,
      width,
      height,
      0,
      gl.drawingBufferHeight,
      gl.drawingBufferWidth,
      0,
      gl.COLOR_BUFFER_BIT,
      gl.NEAREST,
    );
  }

  /** @param {number} onlyFlags */
  program(onlyFlags) {
    let program = this.programs.get(onlyFlags);
    if (!program) this.programs.set(onlyFlags, (program = this.link(onlyFlags)));
    return program;
  }

  /** @param {number} onlyFlags */
  link(onlyFlags) {
    const { gl } = this;
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].flatMap((stage, index) => {
      const shader = gl.createShader(stage);
      if (!shader) return [];
      gl.shaderSource(
        shader,
        this.sources[index].replace("uint ONLY_FLAGS=0u", `const uint ONLY_FLAGS = ${onlyFlags}u`),
      );
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return [shader];
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [
        gl.getProgramInfoLog(program),
        ...shaders.map((shader) => gl.getShaderInfoLog(shader)),
      ];
      console.error(`Fellswoop's shader does not compile:\n${logs.join("\n")}`);
    }
    shaders.forEach((shader) => gl.deleteShader(shader));

    // The names are the translator's. Uniform blocks are at binding 0 already.
    gl.useProgram(program);
    for (const stage of ["vs", "fs"]) {
      gl.uniform1i(gl.getUniformLocation(program, `_group_0_binding_1_${stage}`), TABLE);
      gl.uniform1i(gl.getUniformLocation(program, `_group_0_binding_2_${stage}`), ATLAS);
    }
    return program;
  }

  /** @param {number} number */
  free(number) {
    this.gl.deleteTexture(this.textures[number]?.texture ?? null);
    this.textures[number] = undefined;
  }

  close() {
    const { gl } = this;
    this.textures.forEach((_, number) => this.free(number));
    this.programs.forEach((program) => gl.deleteProgram(program));
    [this.drawing, this.reading].forEach((framebuffer) => gl.deleteFramebuffer(framebuffer));
    [this.uniforms, this.indices].forEach((buffer) => gl.deleteBuffer(buffer));
  }
}

// Makes a canvas into an app's window: its events, its size, its frames and its downloads.

/**
 * Positions are in the canvas's real pixels. `src/page.rs` has the kinds.
 * @typedef {(kind: string, name: string, x: number, y: number, isDown: boolean) => void} OnEvent
 */
/**
 * Gives whether another frame should follow, or nothing if the app has ended.
 * @typedef {(milliseconds: number) => boolean | undefined} OnFrame
 */

/** In the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["left", "right", "middle"];
/** CSS pixels in a wheel's pixel, line and page. */
const WHEEL_UNITS = [1, 100 / 3, 800];
/** The page must still be left, reloaded and inspected. */
const BROWSER_KEYS = /^(Tab|F\d+)$/;
const TOOL_KEYS = /^F(2|3|4|11)$/;

/** @type {Set<Stage>} */
const stages = new Set();

/** Later, since the app that asks may be in the middle of a frame. */
export function wakeAll() {
  queueMicrotask(() => stages.forEach((stage) => stage.tell("wake")));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width Its size in CSS pixels, if the page gives it none.
 * @param {number} height
 * @param {boolean} hasToolKeys
 */
export function takeOver(canvas, width, height, hasToolKeys) {
  if (!canvas.hasAttribute("width") && !canvas.hasAttribute("height"))
    Object.assign(canvas, { width, height });
  if (!canvas.hasAttribute("tabindex")) canvas.tabIndex = 0;
  Object.assign(canvas.style, { touchAction: "none", outline: "none" });
  // What the app leaves transparent is black in a window.
  if (getComputedStyle(canvas).backgroundColor === "rgba(0, 0, 0, 0)")
    canvas.style.backgroundColor = "black";
  return new Stage(canvas, hasToolKeys);
}

class Stage {
  /** @type {OnEvent} */
  onEvent = () => {};
  /** @type {OnFrame} */
  onFrame = () => undefined;
  ending = new AbortController();
  isFrameAskedFor = false;
  /** @type {HTMLCanvasElement | undefined} */
  panel;

  /** @param {HTMLCanvasElement} canvas @param {boolean} hasToolKeys */
  constructor(canvas, hasToolKeys) {
    this.canvas = canvas;
    this.hasToolKeys = hasToolKeys;
    this.box = { width: canvas.clientWidth, height: canvas.clientHeight };
    // Unlike `clientWidth`, this has the fraction that makes a whole number of real pixels.
    this.observer = new ResizeObserver(([entry]) => {
      this.box = entry.contentRect;
      this.tell("wake");
    });
  }

  /** @param {OnEvent} onEvent @param {OnFrame} onFrame */
  start(onEvent, onFrame) {
    const { canvas } = this;
    Object.assign(this, { onEvent, onFrame });
    stages.add(this);
    this.on("keydown", (event) => this.key(event, true));
    this.on("keyup", (event) => this.key(event, false));
    this.on("pointerdown", (event) => {
      canvas.focus({ preventScroll: true });
      canvas.setPointerCapture(event.pointerId);
      this.pointer(event, true);
    });
    this.on("pointermove", (event) => this.pointer(event, true));
    this.on("pointerup", (event) => this.pointer(event, false));
    this.on("pointercancel", (event) => this.pointer(event, false));
    this.on("wheel", (event) => {
      event.preventDefault();
      const { deltaX, deltaY, deltaMode } = event;
      const unit = WHEEL_UNITS[deltaMode] * devicePixelRatio;
      this.tell("wheel", "", deltaX * unit, deltaY * unit);
    });
    this.on("contextmenu", (event) => event.preventDefault());
    this.on("blur", () => this.tell("blur"));
    this.on("fullscreenchange", () => {
      // A panel that is shown again goes above the canvas.
      this.hidePanel();
      this.tell("wake");
    });
    const { signal } = this.ending;
    canvas.addEventListener("webglcontextrestored", () => this.tell("restored"), { signal });
    this.observer.observe(canvas);
    this.watchDensity();
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
    this.askForFrame();
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} listener
   */
  on(type, listener) {
    this.canvas.addEventListener(type, listener, { signal: this.ending.signal, passive: false });
  }

  watchDensity() {
    const changed = () => {
      this.tell("wake");
      this.watchDensity();
    };
    const options = { once: true, signal: this.ending.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      changed,
      options,
    );
  }

  /** @param {string} kind */
  tell(kind, name = "", x = 0, y = 0, isDown = false) {
    this.onEvent(kind, name, x, y, isDown);
    this.askForFrame();
  }

  askForFrame() {
    if (this.isFrameAskedFor) return;
    this.isFrameAskedFor = true;
    requestAnimationFrame((milliseconds) => {
      let goesOn;
      try {
        goesOn = this.onFrame(milliseconds);
      } finally {
        // A panic ends the app too.
        this.isFrameAskedFor = goesOn === undefined;
        if (goesOn === undefined) this.end();
        else if (goesOn) this.askForFrame();
      }
    });
  }

  end() {
    stages.delete(this);
    this.ending.abort();
    this.observer.disconnect();
    this.panel?.remove();
  }

  /** @param {KeyboardEvent} event @param {boolean} isDown */
  key(event, isDown) {
    const { code, key } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    const isText = [...key].length === 1 && !isShortcut;
    const isTool = this.hasToolKeys && TOOL_KEYS.test(code);
    if (isText || (!isShortcut && !event.altKey && (isTool || !BROWSER_KEYS.test(code))))
      event.preventDefault();
    this.tell(event.repeat ? "repeat" : "key", code, 0, 0, isDown);
    if (isDown && isText) this.tell("text", key);
    // macOS tells of no key that comes up while Command is down.
    if (isDown && event.metaKey && key !== "Meta") this.tell("key", code, 0, 0, false);
  }

  /** @param {PointerEvent} event @param {boolean} isDown */
  pointer(event, isDown) {
    const [x, y] = [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
    if (event.pointerType === "touch")
      return this.tell("touch", `${event.pointerId}`, x, y, isDown);
    this.tell("pointer", "", x, y);
    // A second button has no event of its own.
    BUTTONS.forEach((name, bit) => this.tell("button", name, 0, 0, !!((event.buttons >> bit) & 1)));
  }

  /** The width and height in real pixels, and the density. @param {Float64Array} out */
  measure(out) {
    const real = (/** @type {number} */ side) => Math.round(side * devicePixelRatio);
    out.set([real(this.box.width), real(this.box.height), devicePixelRatio]);
  }

  /** @param {string} title */
  setTitle(title) {
    document.title = title;
  }

  isFullscreen() {
    return document.fullscreenElement === this.canvas;
  }

  /** @param {boolean} fullscreen */
  setFullscreen(fullscreen) {
    const change = fullscreen ? this.canvas.requestFullscreen?.() : document.exitFullscreen();
    change?.catch((error) => console.warn(`fellswoop: cannot fill the screen: ${error}`));
  }

  /** Gives a canvas that lies over the app's top left. @param {number} width @param {number} height */
  showPanel(width, height) {
    this.panel ??= Object.assign(document.createElement("canvas"), { popover: "manual" });
    const { left, top } = this.canvas.getBoundingClientRect();
    Object.assign(this.panel.style, {
      all: "initial",
      pointerEvents: "none",
      position: "fixed",
      left: `${left}px`,
      top: `${top}px`,
      width: `${width / devicePixelRatio}px`,
      height: `${height / devicePixelRatio}px`,
    });
    if (!this.panel.isConnected) {
      document.body.append(this.panel);
      // Only the top layer is above an element that fills the screen.
      this.panel.showPopover();
    }
    return this.panel;
  }

  hidePanel() {
    this.panel?.remove();
  }

  /** @param {string} name @param {Uint8Array} rgba @param {number} width */
  savePicture(name, rgba, width) {
    const pixels = new ImageData(new Uint8ClampedArray(rgba), width);
    const picture = new OffscreenCanvas(width, pixels.height);
    picture.getContext("2d")?.putImageData(pixels, 0, 0);
    picture.convertToBlob().then((blob) => download(name, blob));
  }

  /** @param {string} name @param {Uint8Array} bytes */
  saveBytes(name, bytes) {
    download(name, new Blob([bytes.slice()]));
  }
}

/** The browser finds a name that is free. @param {string} name @param {Blob} blob */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

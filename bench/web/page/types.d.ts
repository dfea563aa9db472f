interface Window {
  /** What the driver calls. */
  bench: typeof import("./main.js").bench;
}

/** A contender that is ready to draw one scene. */
interface Painter {
  /** Makes all of the frame's drawing calls, and hands them over. */
  submit(): void;
  free?(): void;
}

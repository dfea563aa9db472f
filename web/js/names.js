// The resources and gradients that one program, or one baked image, has numbered.

export class Names {
  /** @type {Map<number, import("./resources/table.js").Resource>} */
  resources = new Map();
  /** @type {Map<number, CanvasGradient>} */
  gradients = new Map();

  /**
   * @param {boolean} holdsByReference For resources that mirror Rust's, which has made its own
   *   copies. An edit then shows in whatever was made from the resource.
   */
  constructor(holdsByReference) {
    this.holdsByReference = holdsByReference;
  }
}

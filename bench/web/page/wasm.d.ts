// What `../wasm` exports, where each call is described. It is here so that checking needs no build.
declare module "bench-wasm" {
  export default function start(): Promise<unknown>;

  export class Scene {
    constructor(recipe: string);
    advance(): void;
    name(): string;
    frame(): number;
    bodyCount(): number;
    copyBodies(to: Float32Array): void;
    pointCount(): number;
    pointsPerLine(): number;
    copyPoints(to: Float64Array): void;
    texts(): string[];
    destroidsParts(): Uint32Array;
    mapSide(): number;
    tiles(): Int8Array;
    camera(): Uint32Array;
    cellSide(): number;
    cellPixels(): Uint8ClampedArray;
    free(): void;
  }

  export class Fellswoop {
    constructor(scene: Scene, canvas: HTMLCanvasElement, backEnd: string);
    submit(scene: Scene): void;
    free(): void;
  }

  export class WebSys {
    constructor(
      scene: Scene,
      context: CanvasRenderingContext2D,
      images: ImageBitmap[],
      interned: boolean,
    );
    submit(scene: Scene): void;
    free(): void;
  }
}

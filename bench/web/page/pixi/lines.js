// Lines that change every frame, as one mesh that is rewritten in place. `Graphics` would
// triangulate them afresh.

import { BufferImageSource, Color, Mesh, MeshGeometry, Texture } from "pixi.js";
import { HUES } from "../scene.js";

/** A quad for each segment. The bevels are left out: the chart's are too small to see. */
export class Lines {
  /**
   * Line `j` has hue `j`.
   * @param {number} count
   * @param {number} pointsPerLine
   * @param {number} width
   */
  constructor(count, pointsPerLine, width) {
    const quads = count * (pointsPerLine - 1);
    const [uvs, indices] = [new Float32Array(8 * quads), new Uint32Array(6 * quads)];
    for (let quad = 0; quad < quads; quad++) {
      const u = ((Math.floor(quad / (pointsPerLine - 1)) % HUES.length) + 0.5) / HUES.length;
      const corners = [0, 1, 2, 2, 1, 3].map((corner) => 4 * quad + corner);
      uvs.set([u, 0, u, 1, u, 0, u, 1], 8 * quad);
      indices.set(corners, 6 * quad);
    }
    const geometry = new MeshGeometry({ positions: new Float32Array(8 * quads), uvs, indices });
    this.mesh = new Mesh({ geometry, texture: crossSections(width) });
    this.pointsPerLine = pointsPerLine;
    this.reach = (width + 1) / 2;
  }

  /** @param {Float64Array} points */
  follow(points) {
    const { mesh, pointsPerLine, reach } = this;
    const { positions } = mesh.geometry;
    for (let first = 0, to = 0; first < points.length; first += 2 * pointsPerLine) {
      const last = first + 2 * (pointsPerLine - 1);
      for (let from = first; from < last; from += 2, to += 8) {
        const x0 = points[from];
        const y0 = points[from + 1];
        const x1 = points[from + 2];
        const y1 = points[from + 3];
        const scale = reach / Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        const sideX = (y0 - y1) * scale;
        const sideY = (x1 - x0) * scale;
        positions[to] = x0 - sideX;
        positions[to + 1] = y0 - sideY;
        positions[to + 2] = x0 + sideX;
        positions[to + 3] = y0 + sideY;
        positions[to + 4] = x1 - sideX;
        positions[to + 5] = y1 - sideY;
        positions[to + 6] = x1 + sideX;
        positions[to + 7] = y1 + sideY;
      }
    }
    mesh.geometry.getBuffer("aPosition").update();
  }
}

/**
 * A column for each hue, with the coverage across a line out to half a pixel beyond each side.
 * @param {number} lineWidth
 */
function crossSections(lineWidth) {
  const [width, height] = [HUES.length, 64];
  const resource = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++) {
    const depth = ((Math.min(y, height - 1 - y) + 0.5) / height) * (lineWidth + 1);
    HUES.forEach((hue, x) => {
      const texel = new Color(hue).toArray().map((level) => 255 * level * Math.min(depth, 1) + 0.5);
      resource.set(texel, 4 * (y * width + x));
    });
  }
  const source = new BufferImageSource({
    resource,
    width,
    height,
    format: "rgba8unorm",
    alphaMode: "premultiplied-alpha",
    scaleMode: "nearest",
  });
  return new Texture({ source });
}

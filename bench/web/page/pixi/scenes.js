// PixiJS: each scene is built once, and a frame changes only what moves.

import {
  Container,
  Particle,
  ParticleContainer,
  SmoothGraphics,
  Sprite,
  Texture,
  WebGLRenderer,
} from "pixi.js";
import { Chunks } from "../chunks.js";
import * as common from "../scene.js";
import { Atlas } from "./atlas.js";
import { Lettering } from "./lettering.js";
import { Lines } from "./lines.js";

/** @import { IParticle, ParticleContainerOptions, ParticleOptions } from "pixi.js" */
/** @import { Scene } from "../scene.js" */
/** @typedef {(stage: Container, scene: Scene) => () => void} Build Gives each frame's update. */

// As in canvas2d.js, so that they are folded.
const { BODY, CELLS, HUES, ROCK_CORNERS, U, VX, VY, WHITE, X, Y } = common;
const [WHITE_INK, ...HUE_INKS] = [WHITE, ...HUES].map(
  (tint) => new Particle({ texture: Texture.EMPTY, tint }).color,
);
const CHANGING_TEXT = { uvs: true, vertex: true, color: true };

/** @type {Record<string, Build>} */
const BUILDS = {
  bunnies: sprites,
  spinners,
  smoke: sprites,
  tilemap,
  destroids,
  scatter,
  chart,
  labels,
  mixed,
};

/**
 * @param {Scene} scene
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<Painter>}
 */
export async function enterPixi(scene, canvas) {
  const renderer = new WebGLRenderer();
  const { BACKGROUND: background, WIDTH: width, HEIGHT: height } = common;
  await renderer.init({ canvas, width, height, background, antialias: false });
  const stage = new Container();
  const update = BUILDS[scene.name](stage, scene);
  return {
    submit() {
      update();
      renderer.render(stage);
    },
    free() {
      stage.destroy({ children: true });
      renderer.destroy();
    },
  };
}

/** @type {Build} */
function sprites(stage, { bodies, cells, count }) {
  const atlas = new Atlas("nearest");
  const particles = particlesFor(0, count, (i) => ({ texture: atlas.cell(cells[i % CELLS]) }));
  addParticles(stage, atlas, particles);
  return () => {
    for (let i = 0, at = 0; i < count; i++, at += BODY) {
      particles[i].x = bodies[at + X] | 0;
      particles[i].y = bodies[at + Y] | 0;
    }
  };
}

/** @type {Build} */
function spinners(stage, scene) {
  const { bodies, cells, count } = scene;
  const atlas = new Atlas("linear");
  const particles = particlesFor(0, count, (i) => {
    const scale = 0.5 + 1.5 * bodies[i * BODY + U];
    const texture = atlas.cell(cells[(i % 8) * CELLS + (i % CELLS)]);
    return { texture, scaleX: scale, scaleY: scale };
  });
  addParticles(stage, atlas, particles, { rotation: true });
  return () => {
    const turn = 0.02 * scene.frame;
    for (let i = 0, at = 0; i < count; i++, at += BODY) {
      const particle = particles[i];
      particle.x = bodies[at + X];
      particle.y = bodies[at + Y];
      particle.rotation = 6.28 * bodies[at + U] + turn;
    }
  };
}

/** @type {Build} */
function tilemap(stage, scene) {
  const chunks = new Chunks(scene, (resource) => Texture.from({ resource, scaleMode: "nearest" }));
  /** @type {Sprite[]} */
  const slots = [];
  return () => {
    let used = 0;
    chunks.forEachVisible((texture, x, y) => {
      slots[used] ??= stage.addChild(new Sprite());
      slots[used].texture = texture;
      slots[used++].position.set(x, y);
    });
    for (let i = 0; i < slots.length; i++) slots[i].visible = i < used;
  };
}

/** @type {Build} */
function destroids(stage, scene) {
  const { bodies, count } = scene;
  const { firstRock, firstShot, firstSpark } = scene.destroids;
  const atlas = new Atlas("linear");
  const lettering = new Lettering(atlas, 24);

  const stars = particlesFor(0, firstRock, (i) => ({
    texture: atlas.rect(2, 2, 0, 0),
    alpha: 0.3 + 0.7 * bodies[i * BODY + U],
  }));
  const rocks = Array.from({ length: firstShot - firstRock }, (_, k) => rock(scene, k));
  const shots = particlesFor(firstShot, firstSpark, (i) => {
    const [vx, vy] = [bodies[i * BODY + VX], bodies[i * BODY + VY]];
    const texture = atlas.rect(4 * Math.hypot(vx, vy), 2, 0, -1);
    return { texture, rotation: Math.atan2(vy, vx), tint: common.SHOT_COLOR };
  });
  const sparks = particlesFor(firstSpark, count, (i) => {
    const u = bodies[i * BODY + U];
    return { texture: atlas.circle(1 + 2 * u, "fill"), tint: HUES[i % 8], alpha: u };
  });
  const shotsAndSparks = [...shots, ...sparks];
  /** @type {IParticle[]} */
  const score = [];

  addParticles(stage, atlas, stars);
  for (const graphics of rocks) stage.addChild(graphics);
  addParticles(stage, atlas, shotsAndSparks);
  addParticles(stage, atlas, score, CHANGING_TEXT);
  return () => {
    follow(stars, bodies, 0);
    for (let k = 0, at = firstRock * BODY; k < rocks.length; k++, at += BODY) {
      rocks[k].position.set(bodies[at + X], bodies[at + Y]);
      rocks[k].rotation = 0.01 * scene.frame;
    }
    follow(shotsAndSparks, bodies, firstShot);
    score.length = lettering.write(score, 0, scene.texts[0], 16, 32, WHITE_INK);
  };
}

/**
 * The outline of rock `k` at frame 0, around its body.
 * @param {Scene} scene
 * @param {number} k
 */
function rock({ bodies, destroids, points }, k) {
  const centre = bodies.subarray((destroids.firstRock + k) * BODY + X);
  const corners = points.subarray(2 * ROCK_CORNERS * k, 2 * ROCK_CORNERS * (k + 1));
  const outline = Array.from(corners, (coordinate, i) => coordinate - centre[i % 2]);
  return new SmoothGraphics().poly(outline).stroke({ width: 2, color: common.ROCK_COLOR });
}

/** @type {Build} */
function scatter(stage, { bodies, count }) {
  const atlas = new Atlas("linear");
  const particles = particlesFor(0, count, (i) => ({
    texture: atlas.circle(1.5 + 2.5 * bodies[i * BODY + U], "fill"),
    tint: HUES[i % 8],
    alpha: 0.5,
  }));
  addParticles(stage, atlas, particles);
  return () => follow(particles, bodies, 0);
}

/** @type {Build} */
function chart(stage, { points, pointsPerLine }) {
  const lines = new Lines(points.length / 2 / pointsPerLine, pointsPerLine, 1.5);
  stage.addChild(lines.mesh);
  return () => lines.follow(points);
}

/** @type {Build} */
function labels(stage, scene) {
  const { bodies, count } = scene;
  const atlas = new Atlas("linear");
  const lettering = new Lettering(atlas, 14);
  /** @type {IParticle[]} */
  const glyphs = [];
  addParticles(stage, atlas, glyphs, CHANGING_TEXT);
  return () => {
    let next = 0;
    for (let i = 0, at = 0; i < count; i++, at += BODY) {
      const ink = HUE_INKS[i % 8];
      next = lettering.write(glyphs, next, scene.texts[i], bodies[at + X], bodies[at + Y], ink);
    }
    glyphs.length = next;
  };
}

/** @type {Build} */
function mixed(stage, { bodies, cells, count, texts }) {
  const atlas = new Atlas("linear");
  const lettering = new Lettering(atlas, 12);
  /** @type {IParticle[]} */
  const particles = [];
  for (let i = 0; i < count; i++) {
    const bar = atlas.rect(32 * bodies[i * BODY + U], 3, -16, -22);
    particles.push(new Particle({ texture: atlas.cell(cells[(i % 8) * CELLS + (i % CELLS)]) }));
    particles.push(new Particle({ texture: bar, tint: HUES[i % 8] }));
    if (i % 4 === 0) particles.push(new Particle({ texture: atlas.circle(18, "stroke") }));
    if (i % 10 === 0) lettering.write(particles, particles.length, texts[i / 10], 0, 0, WHITE_INK);
  }
  addParticles(stage, atlas, particles);
  return () => {
    for (let i = 0, at = 0, next = 0; i < count; i++, at += BODY) {
      const x = bodies[at + X];
      const y = bodies[at + Y];
      place(particles[next++], x | 0, y | 0);
      place(particles[next++], x, y);
      if (i % 4 === 0) place(particles[next++], x, y);
      if (i % 10 === 0) next = lettering.write(particles, next, texts[i / 10], x, y, WHITE_INK);
    }
  };
}

/**
 * A particle for each body from `start` up to `end`.
 * @param {number} start
 * @param {number} end
 * @param {(body: number) => ParticleOptions} describe
 */
function particlesFor(start, end, describe) {
  return Array.from({ length: end - start }, (_, k) => new Particle(describe(start + k)));
}

/**
 * Positions are sent to the GPU every frame, and all else once, unless it is named as changing.
 * @param {Container} stage
 * @param {Atlas} atlas
 * @param {IParticle[]} particles The container keeps this very array.
 * @param {ParticleContainerOptions["dynamicProperties"]} [dynamicProperties]
 */
function addParticles(stage, { source }, particles, dynamicProperties = {}) {
  const texture = new Texture({ source });
  stage.addChild(new ParticleContainer({ texture, particles, dynamicProperties })).update();
}

/**
 * Moves each particle to its body.
 * @param {IParticle[]} particles
 * @param {Float32Array} bodies
 * @param {number} firstBody
 */
function follow(particles, bodies, firstBody) {
  for (let i = 0, at = firstBody * BODY; i < particles.length; i++, at += BODY) {
    place(particles[i], bodies[at + X], bodies[at + Y]);
  }
}

/**
 * @param {IParticle} particle
 * @param {number} x
 * @param {number} y
 */
function place(particle, x, y) {
  particle.x = x;
  particle.y = y;
}

// What commands name by id. Resources are values: whatever is made from one has a copy of it,
// which shares its bulk until either is edited.

import { Fault, rejected } from "../faults.js";

/** @import { Outline } from "../outline.js" */
/** @import { Replay } from "../replay.js" */
/** @import { Lattice, TileSprites } from "./lattice.js" */
/** @import { Records } from "./records.js" */
/** @import { Texture } from "./texture.js" */

/** @typedef {{ kind: "image", texture: Texture }} Image */
/** @typedef {{ kind: "bank", image: Image, cells: Uint32Array }} Bank */
/** @typedef {{ kind: "batch", bank: Bank, records: Records }} Batch */
/**
 * @typedef {object} TileMap
 * @property {"tile map"} kind
 * @property {Bank} bank
 * @property {Records} records
 * @property {number} columns
 * @property {number} rows
 * @property {number} layers
 * @property {Lattice} [lattice]
 * @property {TileSprites} [sprites]
 */
/** @typedef {{ kind: "path", outline: Outline, path: Path2D }} Path */
/** @typedef {{ kind: "font", family: string, data: Uint8Array }} Font */
/** @typedef {Image | Bank | Batch | TileMap | Path | Font} Resource */

const FIRST_ATTACHMENT = 2 ** 31;

/** @param {Replay} replay @param {number} id @param {Resource} resource */
export function define({ names }, id, resource) {
  if (id >= FIRST_ATTACHMENT) throw rejected("ids from 2³¹ up are kept for attachments");
  names.resources.set(id, resource);
}

/**
 * A resource as it is now, to be a part of another.
 *
 * @template {Resource} R
 * @param {Replay} replay
 * @param {R} resource
 * @returns {R}
 */
export function hold(replay, resource) {
  if (replay.names.holdsByReference) return resource;
  const copy = { ...resource };
  if ("texture" in copy) copy.texture.isShared = true;
  if ("records" in copy) copy.records.isShared = true;
  if ("image" in copy) copy.image = hold(replay, copy.image);
  if ("bank" in copy) copy.bank = hold(replay, copy.bank);
  return copy;
}

/**
 * @param {Replay} replay
 * @param {number} id
 * @param {string} kind What to call it, if there is none.
 */
export function findAny({ names, attachments }, id, kind = "resource") {
  const resource =
    id < FIRST_ATTACHMENT ? names.resources.get(id) : attachments[id - FIRST_ATTACHMENT];
  if (!resource) throw unknownId(kind, id);
  return resource;
}

/**
 * @template {Resource["kind"]} Kind
 * @param {Replay} replay
 * @param {Kind} kind
 * @param {number} id
 */
export function lookUp(replay, kind, id) {
  return expectKind(findAny(replay, id, kind), kind, id);
}

/**
 * @template {Resource["kind"]} Kind
 * @param {Resource | undefined} resource
 * @param {Kind} kind
 * @param {number} id
 */
export function expectKind(resource, kind, id) {
  if (resource?.kind !== kind) throw unknownId(kind, id);
  return /** @type {Extract<Resource, { kind: Kind }>} */ (resource);
}

/** @param {string} kind @param {number} id */
export function unknownId(kind, id) {
  const name = id < FIRST_ATTACHMENT ? id : `@${id - FIRST_ATTACHMENT}`;
  return new Fault("UnknownId", `no ${kind} has the id ${name}`, kind, id);
}

/**
 * The texture that a resource draws from.
 *
 * @param {Resource} resource
 * @returns {Texture | undefined}
 */
export function textureOf(resource) {
  if ("bank" in resource) return resource.bank.image.texture;
  if ("image" in resource) return resource.image.texture;
  return "texture" in resource ? resource.texture : undefined;
}

// Where the stage looks: straight down, with x to the right and z up.
import { levelBox } from "./level.js";
import { scene } from "./scene.js";

/** @import { Point } from "./keys.js" */

const MOST_SCALE = 160;
const LEAST_SPAN = 20; // metres
const SNUG = 1.2;

/** What "fit" shows: the map, the terrain, and everywhere that a unit goes. */
function contentBox() {
  const points = [
    ...scene.bases.map((base) => base.position),
    ...scene.lanes.flatMap((lane) => lane.waypoints),
  ];
  const box = { west: Infinity, east: -Infinity, south: Infinity, north: -Infinity };
  const include = (/** @type {number} */ x, /** @type {number} */ z, reach = 0) => {
    box.west = Math.min(box.west, x - reach);
    box.east = Math.max(box.east, x + reach);
    box.south = Math.min(box.south, z - reach);
    box.north = Math.max(box.north, z + reach);
  };
  for (const [x, , z] of points) include(x, z, scene.baseRadius);
  for (const [x, , z] of scene.visited) include(x, z, 3);
  for (const [least, most] of scene.obstacles) for (const [x, , z] of [least, most]) include(x, z);
  for (const [x, , z] of levelBox ? [levelBox.least, levelBox.most] : []) include(x, z);
  if (scene.heights) {
    const { x, z, cell, columns, rows } = scene.heights;
    include(x, z);
    include(x + cell * (columns - 1), z + cell * (rows - 1));
  }
  // Bounds that are not much larger make a tidier frame.
  const [[west, , south], [east, , north]] = scene.bounds;
  const isSnug =
    east - west <= (box.east - box.west) * SNUG && north - south <= (box.north - box.south) * SNUG;
  return isSnug ? { west, east, south, north } : box;
}

export const content = contentBox();

class Camera {
  x = 0;
  z = 0;
  /** Pixels to a metre. */
  scale = 1;
  width = 1;
  height = 1;
  /** Until it is moved, it fits itself to the stage. */
  fitted = true;

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = Math.max(width, 1);
    this.height = Math.max(height, 1);
    if (this.fitted) this.fit();
  }

  get fittingScale() {
    const across = Math.max(content.east - content.west, LEAST_SPAN);
    const along = Math.max(content.north - content.south, LEAST_SPAN);
    return 0.96 * Math.min(this.width / across, this.height / along);
  }

  fit() {
    this.x = (content.west + content.east) / 2;
    this.z = (content.south + content.north) / 2;
    this.scale = this.fittingScale;
    this.fitted = true;
  }

  /** @param {Pick<Point, "x" | "z">} place */
  centre({ x, z }) {
    Object.assign(this, { x, z, fitted: false });
  }

  /**
   * Drags the world by so many pixels.
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.centre({ x: this.x - right / this.scale, z: this.z + down / this.scale });
  }

  /**
   * Keeps what is under a pixel where it is.
   * @param {number} factor
   */
  zoom(factor, left = this.width / 2, top = this.height / 2) {
    this.pan(this.width / 2 - left, this.height / 2 - top);
    this.scale = Math.min(Math.max(this.scale * factor, this.fittingScale / 4), MOST_SCALE);
    this.pan(left - this.width / 2, top - this.height / 2);
  }

  /** @param {number} x */
  left(x) {
    return this.width / 2 + (x - this.x) * this.scale;
  }

  /** @param {number} z */
  top(z) {
    return this.height / 2 - (z - this.z) * this.scale;
  }

  /**
   * @param {Pick<Point, "x" | "z">} place
   * @returns {[left: number, top: number]}
   */
  pixel({ x, z }) {
    return [this.left(x), this.top(z)];
  }

  /**
   * @param {number} left
   * @param {number} top
   * @param {number} margin in pixels
   */
  shows(left, top, margin) {
    return left > -margin && left < this.width + margin && top > -margin && top < this.height + margin;
  }
}

export const camera = new Camera();

// A height map as a shaded picture with contour lines. Slopes too steep to climb are hatched.
import { camera } from "./camera.js";
import { groundAt, scene } from "./scene.js";
import { roundStep } from "./wording.js";

/** @import { Pen } from "./dom.js" */

const MOST_PIXELS = 450_000; // of the stage that are shaded one by one; a larger stage is stretched
const LOW_GROUND = [26, 43, 37];
const HIGH_GROUND = [88, 104, 70];
const STEEP_GROUND = [128, 104, 84];

const heightPoints = scene.heights?.points ?? [0];
export const lowestGround = heightPoints.reduce((a, b) => Math.min(a, b));
const groundRise = Math.max(heightPoints.reduce((a, b) => Math.max(a, b)) - lowestGround, 1);
/** Metres between contour lines. */
export const contourStep = roundStep(groundRise / 12);
const reliefCanvas = document.createElement("canvas");

/** How brightly each point is lit from the north-west. Blending these hides the edges of the cells. */
const lightPoints = heightPoints.map((_, index) => {
  if (!scene.heights) return 1;
  const { cell, columns } = scene.heights;
  const x = scene.heights.x + (index % columns) * cell;
  const z = scene.heights.z + Math.floor(index / columns) * cell;
  const east = (groundAt(x + cell, z) - groundAt(x - cell, z)) / (2 * cell);
  const south = (groundAt(x, z - cell) - groundAt(x, z + cell)) / (2 * cell);
  return 1 + (0.55 * (east + south)) / Math.hypot(1, east, south);
});

/**
 * The values under a grid of pixels that is one larger each way.
 * @param {number[]} points
 * @param {number} columns
 * @param {number} rows
 * @param {number} metres between pixels
 */
function sampleGround(points, columns, rows, metres) {
  const heights = new Float32Array((columns + 1) * (rows + 1));
  const west = camera.x - camera.width / 2 / camera.scale;
  const north = camera.z + camera.height / 2 / camera.scale;
  for (let row = 0, index = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      heights[index++] = groundAt(west + column * metres, north - row * metres, points);
    }
  }
  return heights;
}

/**
 * Covers the stage.
 * @param {Pen} pen
 * @param {boolean} hurried for a camera on the move, which gets a coarser picture
 */
export function drawRelief(pen, hurried) {
  const stretch = Math.max(Math.sqrt((camera.width * camera.height) / MOST_PIXELS), 1) * (hurried ? 2 : 1);
  const columns = Math.ceil(camera.width / stretch);
  const rows = Math.ceil(camera.height / stretch);
  const metres = stretch / camera.scale;
  const heights = sampleGround(heightPoints, columns, rows, metres);
  const lights = sampleGround(lightPoints, columns, rows, metres);
  const image = new ImageData(columns, rows);
  const pixels = image.data;
  for (let row = 0, out = 0; row < rows; row++) {
    for (let column = 0, index = row * (columns + 1); column < columns; column++, index++, out += 4) {
      const height = heights[index];
      const east = (heights[index + 1] - height) / metres;
      const south = (heights[index + columns + 1] - height) / metres;
      const slope = Math.sqrt(east * east + south * south);
      // Contours lie between round heights, at which the ground is often flat.
      const offContour = Math.abs(height - (Math.floor(height / contourStep) + 0.5) * contourStep);
      const contour = slope > 0.01 ? Math.max(1 - offContour / (slope * metres), 0) : 0;
      const steep = slope > scene.maxSlope * 1.01 ? ((column + row) % 5 < 2 ? 0.6 : 0.15) : 0;
      const share = (height - lowestGround) / groundRise;
      for (let hue = 0; hue < 3; hue++) {
        const tint =
          (LOW_GROUND[hue] + (HIGH_GROUND[hue] - LOW_GROUND[hue]) * share) * lights[index] + contour * 16;
        pixels[out + hue] = tint + (STEEP_GROUND[hue] - tint) * steep;
      }
      pixels[out + 3] = 255;
    }
  }
  Object.assign(reliefCanvas, { width: columns, height: rows });
  reliefCanvas.getContext("2d")?.putImageData(image, 0, 0);
  pen.drawImage(reliefCanvas, 0, 0, columns * stretch, rows * stretch);
}

// What the game's own rules do, and what the watcher finds, drawn where it happens.
import { camera } from "./camera.js";
import { stateGlyph } from "./glyphs.js";
import { lastAtOrBefore } from "./keys.js";
import { Colour, TEAM_COLOURS, circle, faded, fill, polyline, stroke } from "./paint.js";
import { scene, unitsById } from "./scene.js";
import { spaced } from "./wording.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Label } from "./labels.js"
 * @import { ToldEvent } from "./scene.js"
 */

/** @type {Record<string, number>} How long each lasts. */
const FLASH_SECONDS = { area: 0.6, chain: 0.4, cast: 1, signal: 2 };
const LONGEST_FLASH = Math.max(...Object.values(FLASH_SECONDS));
const LAPSE_SECONDS = 2; // after it is found
const MOST_FLASHES = 300;
const flashes = scene.moments
  .filter(([, code]) => scene.words.events[code] in FLASH_SECONDS)
  .sort((a, b) => a[0] - b[0]);
const flashTicks = flashes.map(([tick]) => tick);
export const flashesInUse = new Set(flashes.map(([, code]) => scene.words.events[code]));

/**
 * @param {Pen} pen
 * @param {[number, number]} from
 * @param {[number, number]} to
 * @param {string} colour
 */
export function drawLightning(pen, from, to, colour) {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const kinks = [0, 0.1, -0.08, 0.09, -0.06, 0];
  polyline(
    pen,
    kinks.map((aside, index) => {
      const share = index / (kinks.length - 1);
      return [from[0] + across * share - down * aside, from[1] + down * share + across * aside];
    }),
  );
  stroke(pen, colour, 2);
}

/**
 * @param {Pen} pen
 * @param {number} left
 * @param {number} top
 * @param {number} radius
 * @param {string} colour
 */
export function drawArea(pen, left, top, radius, colour, life = 1) {
  circle(pen, left, top, radius);
  fill(pen, faded(colour, 0.3 * life));
  stroke(pen, faded(colour, life), 2);
}

/**
 * @param {string} text
 * @param {string} colour
 * @param {[number, number]} pixel
 * @param {number} life from 1 down to 0
 * @returns {Label}
 */
function flashLabel(text, colour, [left, top], life) {
  return {
    text,
    colour,
    opacity: Math.min(life * 3, 1),
    spots: () => [
      [left, top - 30],
      [left, top - 44],
      [left, top + 36],
    ],
  };
}

/**
 * @param {Pen} pen
 * @param {ToldEvent} event
 * @param {number} now
 * @returns {Label | undefined}
 */
function drawFlash(pen, [tick, code, id, , team, , detail, amount, x, z, point = [0, 0], name = ""], now) {
  const event = scene.words.events[code];
  const life = 1 - (now - tick) / (FLASH_SECONDS[event] * scene.tickRate);
  if (life <= 0) return;
  const aim = camera.pixel({ x: point[0], z: point[1] });
  const origin = camera.pixel(unitsById.get(id)?.path.at(now) ?? { x, z });
  if (event === "area")
    drawArea(pen, ...aim, Math.max((amount / 1000) * camera.scale, 3), TEAM_COLOURS[team], life);
  if (event === "chain") drawLightning(pen, aim, origin, faded(Colour.spell, life));
  if (event === "cast") {
    const caster = unitsById.get(id);
    const whose = caster?.name && !caster.sharesName ? `${caster.name}: ` : "";
    return flashLabel(whose + scene.words.abilities[detail], Colour.spell, origin, life);
  }
  if (event !== "signal" || !(id || point.some(Boolean))) return;
  const pixel = point.some(Boolean) ? aim : origin;
  for (const radius of [6, 14]) {
    circle(pen, ...pixel, radius + (1 - life) * 12);
    stroke(pen, faded(Colour.text, life), 1.5);
  }
  return flashLabel(name, Colour.text, pixel, life);
}

/**
 * @param {Pen} pen
 * @param {number} tick
 * @returns {Label[]}
 */
export function drawFlashes(pen, tick) {
  const end = lastAtOrBefore(flashTicks, tick) + 1;
  const start = lastAtOrBefore(flashTicks, tick - LONGEST_FLASH * scene.tickRate) + 1;
  return flashes
    .slice(Math.max(start, end - MOST_FLASHES), end)
    .flatMap((event) => drawFlash(pen, event, tick) ?? []);
}

/**
 * A ring round each unit that the watcher has found at fault, from when the lapse began.
 * @param {Pen} pen
 * @param {number} tick
 * @returns {Label[]}
 */
export function drawLapses(pen, tick) {
  return (scene.findings?.kept ?? []).flatMap(([found, since, id, lapse, , x, z]) => {
    if (tick < since || tick > found + LAPSE_SECONDS * scene.tickRate) return [];
    const pixel = camera.pixel(unitsById.get(id)?.path.at(tick) ?? { x, z });
    const radius = Math.max(camera.scale, 20);
    circle(pen, ...pixel, radius);
    stroke(pen, Colour.hurt, 2, [4, 4]);
    stateGlyph("lapse")(pen, pixel[0] - radius * 0.75, pixel[1] + radius * 0.75, 7);
    return flashLabel(spaced(lapse), Colour.hurt, pixel, 1);
  });
}

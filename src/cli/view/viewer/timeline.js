// The scrub bar, with the listed events above it and the time below.
import { canvasNamed, element, freshPen, setText } from "./dom.js";
import { goToMoment, listing } from "./events.js";
import { MAJOR } from "./moments.js";
import { Colour, font, polyline, stroke } from "./paint.js";
import { player, seek } from "./player.js";
import { scene } from "./scene.js";
import { clockAt, figure } from "./wording.js";

/** @import { Moment } from "./moments.js" */

const THUMB_RADIUS = 8;
const BAR_TOP = 38;
const MAJOR_TOP = 13;
const MINOR_TOP = 26;
const MARK_SPACING = 2; // pixels; a mark that is nearer to the last is not drawn
const LABEL_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const marks = canvasNamed("marks");
const scrub = /** @type {HTMLInputElement} */ (element("scrub"));
const marksCache = document.createElement("canvas");
let barWidth = 0;

/** @param {number} tick */
const barLeft = (tick) => THUMB_RADIUS + (tick / (scene.length || 1)) * (barWidth - 2 * THUMB_RADIUS);

/** @param {number} left */
const barTick = (left) => Math.round(((left - THUMB_RADIUS) / (barWidth - 2 * THUMB_RADIUS)) * scene.length);

/** Draws all that does not move. */
export function layOutTimeline() {
  barWidth = Math.max(marks.clientWidth, 40);
  const pen = freshPen(marksCache, barWidth, marks.clientHeight);
  polyline(pen, [
    [barLeft(0), BAR_TOP],
    [barWidth - THUMB_RADIUS, BAR_TOP],
  ]);
  stroke(pen, "#2f3b49", 5);

  const least = ((scene.length / scene.tickRate) * 70) / barWidth;
  const step =
    (LABEL_SECONDS.find((seconds) => seconds >= least) ?? Math.ceil(least / 3600) * 3600) * scene.tickRate;
  Object.assign(pen, { font: font(10), fillStyle: Colour.muted, textAlign: "center" });
  for (let tick = (step - (scene.firstTick % step)) % step; tick <= scene.length; tick += step) {
    const half = pen.measureText(clockAt(tick)).width / 2;
    pen.fillRect(Math.round(barLeft(tick)), BAR_TOP + 6, 1, 3);
    pen.fillText(clockAt(tick), Math.min(Math.max(barLeft(tick), half), barWidth - half), BAR_TOP + 21);
  }
  for (const isMajor of [false, true]) {
    let last = -Infinity;
    for (const { tick, glyph, rank } of listing.moments) {
      if ((rank === MAJOR) !== isMajor || barLeft(tick) - last < MARK_SPACING) continue;
      glyph(pen, (last = barLeft(tick)), isMajor ? MAJOR_TOP - 2 : MINOR_TOP, isMajor ? 6.5 : 5);
    }
  }
}

export function showTimeline() {
  const pen = freshPen(marks, barWidth, marksCache.height / devicePixelRatio);
  pen.drawImage(marksCache, 0, 0, barWidth, marksCache.height / devicePixelRatio);
  polyline(pen, [
    [barLeft(0), BAR_TOP],
    [barLeft(player.tick), BAR_TOP],
  ]);
  stroke(pen, "#a9b8c8", 5);
  const tick = Math.floor(player.tick);
  scrub.value = String(tick);
  scrub.setAttribute("aria-valuetext", clockAt(tick));
  setText(element("clock"), clockAt(tick));
  setText(element("tick"), `tick ${figure(scene.firstTick + tick)}`);
}

/** @param {MouseEvent} event */
function momentUnder({ offsetX, offsetY, target }) {
  if (target !== marks || offsetY > BAR_TOP) return undefined;
  const distance = (/** @type {Moment} */ moment) =>
    Math.hypot(barLeft(moment.tick) - offsetX, (moment.rank === MAJOR ? MAJOR_TOP : MINOR_TOP) - offsetY);
  return listing.moments
    .filter((moment) => distance(moment) < 10)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function setUpTimeline() {
  const tip = element("tip");
  scrub.max = String(scene.length);
  setText(element("end"), `/ ${clockAt(scene.length)}`);
  scrub.addEventListener("input", () => seek(Number(scrub.value)));
  marks.addEventListener("click", (event) => {
    const moment = momentUnder(event);
    if (moment) goToMoment(moment);
    else seek(barTick(event.offsetX));
  });
  element("timeline").addEventListener("pointermove", (event) => {
    const moment = momentUnder(event);
    const tick = Math.min(Math.max(barTick(event.offsetX), 0), scene.length);
    setText(tip, moment ? `${clockAt(moment.tick)} · ${moment.text}` : clockAt(tick));
    tip.hidden = false;
    tip.style.left = `${Math.max(Math.min(event.offsetX - tip.offsetWidth / 2, barWidth - tip.offsetWidth), 0)}px`;
  });
  element("timeline").addEventListener("pointerleave", () => (tip.hidden = true));
}

// What passes quickly: shots, blows, deaths and other cues. Each is worked out from the time alone, so it
// looks the same when scrubbing as when playing.
import { camera } from "./camera.js";
import { colourOf } from "./glyphs.js";
import { STEPS_PER_METRE } from "./keys.js";
import { Colour, TEAM_COLOURS, circle, faded, fill, glow, polyline, stroke } from "./paint.js";
import { poseOf } from "./poses.js";
import { scene, shots, units, unitsById } from "./scene.js";
import { Field } from "./track.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Label } from "./labels.js"
 * @import { Pose } from "./poses.js"
 */

const BLOW_SECONDS = 0.25;
const CUE_SECONDS = 1.2;
const DEATH_SECONDS = 0.6;
const TAIL_SECONDS = 0.14;
const CUE_WORDS = new Map([
  ["level_up", "level up"],
  ["whine", "whines"],
  ["gift", "a gift"],
  ["tame", "tamed"],
  ["feed", "fed"],
]);

/**
 * As wide as what it can hit.
 * @param {Pen} pen
 * @param {[number, number]} tail
 * @param {[number, number]} head
 * @param {number} radius
 * @param {string} colour
 */
export function drawSkillShot(pen, tail, head, radius, colour) {
  polyline(pen, [tail, head]);
  stroke(pen, faded(colour, 0.35), radius * 2);
  circle(pen, ...head, radius);
  fill(pen, colour);
  stroke(pen, Colour.spell, 2);
}

/**
 * @param {Pen} pen
 * @param {number} tick
 */
export function drawShots(pen, tick) {
  const size = Math.max(camera.scale * 0.16, 2.2);
  for (const shot of shots) {
    if (!shot.existsAt(tick)) continue;
    const colour = TEAM_COLOURS[shot.get(Field.team, tick)];
    const head = camera.pixel(shot.path.at(tick));
    const tail = camera.pixel(shot.path.at(tick - TAIL_SECONDS * scene.tickRate));
    if (shot.get(Field.isSkillShot, tick)) {
      const radius = (shot.get(Field.radius, tick) / STEPS_PER_METRE) * camera.scale;
      drawSkillShot(pen, tail, head, Math.max(radius, 4), colour);
      continue;
    }
    polyline(pen, [tail, head]);
    stroke(pen, faded(colour, 0.7), size * 1.3);
    glow(pen, ...head, size * 5, colour, 0.6);
    circle(pen, ...head, size);
    fill(pen, "#ffffff");
  }
}

/**
 * A flash from a unit to whom it has just struck.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 */
export function drawBlow(pen, pose, tick) {
  const swing = pose.unit.latest(Field.swing, tick);
  const life = swing ? 1 - swing.age / (BLOW_SECONDS * scene.tickRate) : 0;
  const victim = swing && unitsById.get(swing.value);
  if (life <= 0 || !victim || pose.unit.stat("projectile_speed", tick) > 0) return;
  polyline(pen, [[pose.left, pose.top], camera.pixel(victim.path.at(tick))]);
  stroke(pen, faded(colourOf(pose), life * 0.9), Math.max(pose.size * 0.22, 1));
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} tick
 * @returns {Label | undefined} the words that go with it
 */
export function drawCue(pen, pose, tick) {
  const cue = pose.unit.latest(Field.cue, tick);
  if (!cue) return;
  const event = scene.words.events[cue.value];
  const words = CUE_WORDS.get(event);
  const done = cue.age / ((words ? CUE_SECONDS : DEATH_SECONDS) * scene.tickRate);
  if (done >= 1) return;
  circle(pen, pose.left, pose.top, pose.size * (1 + done * 1.8));
  stroke(pen, faded(event === "death" ? colourOf(pose) : Colour.text, (1 - done) * 0.8), 1.5);
  if (!words) return;
  const top = pose.top - pose.size - 16 - done * 10;
  return {
    text: words,
    colour: Colour.accent,
    opacity: Math.min((1 - done) * 3, 1),
    spots: () => [[pose.left, top]],
  };
}

/**
 * The last cue of those that have just gone.
 * @param {Pen} pen
 * @param {number} tick
 */
export function drawDepartures(pen, tick) {
  for (const unit of units) {
    const age = tick - unit.last - 1;
    if (age >= 0 && age < DEATH_SECONDS * scene.tickRate) drawCue(pen, poseOf(unit, tick), tick);
  }
}

/**
 * @param {Pen} pen
 * @param {number} tick
 */
export function drawRain(pen, tick) {
  pen.fillStyle = "#0a103030";
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.beginPath();
  for (let drop = 1; drop <= 140; drop++) {
    const fall = (drop * drop * 0.5698403 + tick / scene.tickRate) % 1;
    const left = ((drop * 0.7548777) % 1) * camera.width * 1.25 - fall * camera.height * 0.25;
    pen.moveTo(left, fall * camera.height);
    pen.lineTo(left - 4, fall * camera.height + 16);
  }
  stroke(pen, "#b8ccff26");
}

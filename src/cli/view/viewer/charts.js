// Totals over time, and the fliers seen from the side.
import { content } from "./camera.js";
import { append, element, freshPen, setText } from "./dom.js";
import { colourOf, crownGlyph } from "./glyphs.js";
import { lastAtOrBefore } from "./keys.js";
import {
  Colour,
  TEAM_COLOURS,
  TEAM_DASHES,
  TEAM_SIGNS,
  circle,
  faded,
  fill,
  font,
  polyline,
  stroke,
} from "./paint.js";
import { player, seek } from "./player.js";
import { ceiling } from "./poses.js";
import { scene, typesInUse } from "./scene.js";
import { Field } from "./track.js";
import { TEAM_NAMES, figure, roundStep, shortFigure } from "./wording.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Pose } from "./poses.js"
 */

const AXIS_WIDTH = 34; // pixels for the figures
const CHART_MARGIN = 6;

/** A titled canvas with a scale from `least` to `most`. */
class Panel {
  width = 0;
  height = 0;

  /**
   * @param {string} title
   * @param {number} least
   * @param {number} most
   */
  constructor(title, least, most) {
    const section = append(element("charts"), "section", "chart");
    section.ariaLabel = title;
    append(section, "h2", "", title);
    this.readout = append(section, "p");
    this.canvas = append(section, "canvas");
    this.canvas.role = "img";
    this.canvas.ariaLabel = `${title}, as a chart`;
    this.step = roundStep(Math.max((most - least) / 4, 1));
    this.least = Math.floor(least / this.step) * this.step;
    this.most = Math.max(Math.ceil(most / this.step) * this.step, this.least + this.step);
  }

  layOut() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
  }

  /** @param {number} share from 0 to 1 */
  left(share) {
    return AXIS_WIDTH + share * (this.width - AXIS_WIDTH - 4);
  }

  /** @param {number} value */
  top(value) {
    return CHART_MARGIN + ((this.most - value) / (this.most - this.least)) * (this.height - 2 * CHART_MARGIN);
  }

  /**
   * @param {Pen} pen
   * @param {(value: number) => string} label
   */
  drawScale(pen, label = shortFigure) {
    Object.assign(pen, { font: font(10, 400), textAlign: "right", textBaseline: "middle" });
    for (let value = this.least; value <= this.most; value += this.step) {
      pen.fillStyle = Colour.rule;
      pen.fillRect(AXIS_WIDTH, Math.round(this.top(value)), this.width, 1);
      pen.fillStyle = Colour.muted;
      pen.fillText(label(value), AXIS_WIDTH - 5, this.top(value) + 1);
    }
  }
}

/** A line for each team. Pressing on it goes to that time. */
class TimeChart extends Panel {
  backdrop = document.createElement("canvas");

  /**
   * @param {string} title
   * @param {number[][]} byTeam
   */
  constructor(title, byTeam) {
    const values = byTeam.flat();
    super(title, Math.min(...values, 0), Math.max(...values));
    this.lines = byTeam
      .map((series, team) => ({ team, series }))
      .filter(({ series }) => series.some((value) => value !== 0))
      .map((line) => ({ ...line, figure: append(this.readout, "span") }));
    this.canvas.className = "seeks";
    const scrubTo = (/** @type {PointerEvent} */ event) => {
      if (event.type === "pointerdown") this.canvas.setPointerCapture(event.pointerId);
      if (!this.canvas.hasPointerCapture(event.pointerId)) return;
      seek(Math.round(((event.offsetX - AXIS_WIDTH) / (this.left(1) - AXIS_WIDTH)) * scene.length));
    };
    this.canvas.addEventListener("pointerdown", scrubTo);
    this.canvas.addEventListener("pointermove", scrubTo);
  }

  /**
   * Begins a path.
   * @param {Pen} pen
   * @param {number[]} series
   */
  trace(pen, series) {
    polyline(
      pen,
      series.map((value, index) => [
        this.left(scene.totals.ticks[index] / (scene.length || 1)),
        this.top(value),
      ]),
    );
  }

  /**
   * @param {Pen} pen
   * @param {number[]} series
   * @param {number} team
   * @param {number} opacity of the area under the line
   */
  drawLine(pen, series, team, opacity) {
    this.trace(pen, series);
    stroke(pen, TEAM_COLOURS[team], 1.5, team === 0 ? undefined : TEAM_DASHES[team]);
    pen.lineTo(this.left(1), this.top(0));
    pen.lineTo(this.left(0), this.top(0));
    fill(pen, faded(TEAM_COLOURS[team], opacity));
  }

  layOut() {
    super.layOut();
    this.drawBackdrop(freshPen(this.backdrop, this.width, this.height));
  }

  /** @param {Pen} pen */
  drawBackdrop(pen) {
    this.drawScale(pen);
    for (const { team, series } of this.lines) this.drawLine(pen, series, team, 0.07);
  }

  /**
   * @param {number} team
   * @param {number} value
   * @returns {[team: number, text: string]}
   */
  reading(team, value) {
    return [team, `${TEAM_SIGNS[team]} ${figure(value)}`];
  }

  show() {
    const pen = freshPen(this.canvas, this.width, this.height);
    const left = this.left(player.tick / (scene.length || 1));
    const index = lastAtOrBefore(scene.totals.ticks, player.tick);
    pen.drawImage(this.backdrop, 0, 0, this.width, this.height);
    polyline(pen, [
      [left, 0],
      [left, this.height],
    ]);
    stroke(pen, "#ffffff70");
    for (const line of this.lines) {
      const [team, text] = this.reading(line.team, line.series[index]);
      circle(pen, left, this.top(line.series[index]), 3);
      fill(pen, TEAM_COLOURS[team]);
      setText(line.figure, text);
      line.figure.style.color = TEAM_COLOURS[team];
      line.figure.title = TEAM_NAMES[team];
    }
  }
}

/** One line, above 0 while blue is ahead. */
class LeadChart extends TimeChart {
  /** @param {Pen} pen */
  drawBackdrop(pen) {
    this.drawScale(pen, (value) => shortFigure(Math.abs(value)));
    for (const team of [1, 2]) {
      pen.save();
      pen.beginPath();
      pen.rect(0, this.top(0), this.width, team === 1 ? -this.height : this.height);
      pen.clip();
      for (const { series } of this.lines) this.drawLine(pen, series, team, 0.25);
      pen.restore();
    }
  }

  /** @type {TimeChart["reading"]} */
  reading(_team, value) {
    const team = value > 0 ? 1 : 2;
    return value === 0
      ? [0, "level"]
      : [team, `${TEAM_SIGNS[team]} ${TEAM_NAMES[team]} by ${figure(Math.abs(value))}`];
  }
}

/** The fliers from the south. */
class HeightChart extends Panel {
  constructor() {
    super("Height, from the side", 0, ceiling);
    this.canvas.className = "tall";
    this.readout.className = "hint";
    this.readout.textContent = "metres";
  }

  /** @param {Pose[]} poses */
  show(poses) {
    const pen = freshPen(this.canvas, this.width, this.height);
    const leftOf = (/** @type {Pose} */ pose) =>
      this.left((pose.place.x - content.west) / (content.east - content.west));
    const fliers = poses.filter((pose) => pose.type.flies);
    this.drawScale(pen);
    for (const pose of fliers) {
      pen.fillStyle = colourOf(pose);
      pen.fillRect(leftOf(pose) - 1, this.top(pose.height) - 1, 2, 2);
    }
    for (const pose of fliers) {
      if (pose.unit.get(Field.followers, player.tick) > 0)
        crownGlyph(pen, leftOf(pose), this.top(pose.height), 3.5);
      if (pose.unit !== player.selected) continue;
      circle(pen, leftOf(pose), this.top(pose.height), 5);
      stroke(pen, Colour.accent, 1.5);
    }
  }
}

/** Those that this world has something to show in. */
export function makeCharts() {
  const { gold, towerHealth, units: alive } = scene.totals;
  const hasAny = (/** @type {number[]} */ series) => series.some((value) => value !== 0);
  const lead = gold[1].map((blue, index) => blue - gold[2][index]);
  const charts = [];
  if (gold.slice(1).some(hasAny)) charts.push(new TimeChart("Gold", gold));
  if (scene.bases.length > 0 && !gold.slice(3).some(hasAny) && hasAny(lead))
    charts.push(new LeadChart("Gold lead", [lead]));
  if (towerHealth.some(hasAny)) charts.push(new TimeChart("Tower health", towerHealth));
  else if (alive.some((series) => new Set(series).size > 1)) charts.push(new TimeChart("Units alive", alive));
  if ([...typesInUse].some((type) => type.flies)) charts.push(new HeightChart());
  return charts;
}

// Totals over time, and the fliers seen from the side.
import { content } from "./camera.js";
import { append, element, freshPen, setText } from "./dom.js";
import { colourOf, crownGlyph } from "./glyphs.js";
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
import { teamsInUse, totals } from "./totals.js";
import { Field } from "./track.js";
import { TEAM_NAMES, figure, roundStep, shortFigure } from "./wording.js";

/**
 * @import { Pen } from "./dom.js"
 * @import { Pose } from "./poses.js"
 * @import { Quantity } from "./totals.js"
 */

const AXIS_WIDTH = 34; // pixels for the figures
const CHART_MARGIN = 6;
const CHART_POINTS = 600; // of a line; the figures beside it are worked out for the very tick
const MOST_COUNTER_CHARTS = 2;
const chartTicks = Array.from(
  { length: CHART_POINTS + 1 },
  (_, index) => (index / CHART_POINTS) * scene.length,
);
const ROUGHLY = scene.totalsGap > 1 ? "≈ " : "";

/** @param {Quantity} quantity */
const varies = (quantity) => chartTicks.some((tick) => quantity(tick) !== quantity(0));

/**
 * @param {HTMLElement} span
 * @param {number} team
 * @param {string} text
 */
function showReading(span, team, text) {
  setText(span, text);
  span.style.color = TEAM_COLOURS[team];
  span.title = team ? TEAM_NAMES[team] : "";
}

/**
 * Among many teams, colours and signs are not enough.
 * @param {number} team
 * @param {number} value
 */
const teamReading = (team, value) =>
  `${TEAM_SIGNS[team]} ${teamsInUse.length > 2 ? `${TEAM_NAMES[team]} ` : ""}${ROUGHLY}${figure(value)}`;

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
    const step = this.step * (this.top(0) - this.top(this.step) < 13 ? 2 : 1); // so that figures do not touch
    for (let value = Math.ceil(this.least / step) * step + 0; value <= this.most; value += step) {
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
   * @param {[team: number, quantity: Quantity][]} byTeam
   */
  constructor(title, byTeam) {
    const lines = byTeam.map(([team, quantity]) => ({ team, quantity, series: chartTicks.map(quantity) }));
    const extreme = (/** @type {typeof Math.min} */ of) => of(0, ...lines.map(({ series }) => of(...series)));
    super(title, extreme(Math.min), extreme(Math.max));
    this.lines = lines.map((line) => ({ ...line, figure: append(this.readout, "span") }));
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
      series.map((value, index) => [this.left(index / CHART_POINTS), this.top(value)]),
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
    return [team, teamReading(team, value)];
  }

  show() {
    const pen = freshPen(this.canvas, this.width, this.height);
    const left = this.left(player.tick / (scene.length || 1));
    pen.drawImage(this.backdrop, 0, 0, this.width, this.height);
    polyline(pen, [
      [left, 0],
      [left, this.height],
    ]);
    stroke(pen, "#ffffff70");
    for (const line of this.lines) {
      const value = line.quantity(player.tick);
      const [team, text] = this.reading(line.team, value);
      circle(pen, left, this.top(value), 3);
      fill(pen, TEAM_COLOURS[team]);
      showReading(line.figure, team, text);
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
      : [team, `${TEAM_SIGNS[team]} ${TEAM_NAMES[team]} by ${ROUGHLY}${figure(Math.abs(value))}`];
  }
}

/** One of the world's counters. */
class CounterChart extends TimeChart {
  /** @type {TimeChart["reading"]} */
  reading(team, value) {
    return [team, ROUGHLY + figure(value)];
  }
}

/** The counters of the teams, and those of the world that have no chart. */
class CounterBoard {
  /** @param {[handle: number, held: Map<number, Quantity>][]} counters */
  constructor(counters) {
    const section = append(element("charts"), "section", "board");
    section.ariaLabel = "Counters";
    const list = append(section, "dl");
    this.readings = counters.flatMap(([handle, held]) => {
      append(list, "dt", "", scene.counters[handle].name);
      const cell = append(list, "dd");
      return [...held]
        .filter(([team]) => team === 0 || teamsInUse.length === 0 || teamsInUse.includes(team))
        .map(([team, quantity]) => ({ team, quantity, span: append(cell, "span") }));
    });
  }

  layOut() {}

  show() {
    for (const { team, quantity, span } of this.readings) {
      const value = quantity(player.tick);
      showReading(span, team, team ? teamReading(team, value) : ROUGHLY + figure(value));
    }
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
  /** @type {(sort: "gold" | "towerHealth" | "alive") => [number, Quantity][]} For those that ever have any. */
  const linesOf = (sort) =>
    totals.teams.flatMap(({ [sort]: channel }, team) =>
      channel.ticks.length > 0 ? [[team, (/** @type {number} */ tick) => channel.at(tick)]] : [],
    );
  const [gold, towerHealth, alive] = [
    linesOf("gold"),
    linesOf("towerHealth").filter(([team, quantity]) => team > 0 || varies(quantity)),
    linesOf("alive"),
  ];
  const lead = (/** @type {number} */ tick) => totals.teams[1].gold.at(tick) - totals.teams[2].gold.at(tick);
  const charted = [...totals.counters]
    .filter(([handle, held]) => scene.counters[handle].keeper === "world" && [...held.values()].some(varies))
    .slice(0, MOST_COUNTER_CHARTS);
  const others = [...totals.counters].filter(([handle]) => !charted.some(([shown]) => shown === handle));
  const charts = [];
  if (others.length > 0) charts.push(new CounterBoard(others));
  for (const [handle, held] of charted) charts.push(new CounterChart(scene.counters[handle].name, [...held]));
  if (gold.some(([team]) => team > 0)) charts.push(new TimeChart("Gold", gold));
  if (scene.bases.length > 0 && gold.every(([team]) => team < 3) && varies(lead))
    charts.push(new LeadChart("Gold lead", [[0, lead]]));
  // Where there is no base to lose, towers that are built and sold say less than those who come at them.
  if (towerHealth.length > 0 && (scene.bases.length > 0 || scene.lanes.length === 0))
    charts.push(new TimeChart("Tower health", towerHealth));
  else if (alive.some(([, quantity]) => varies(quantity))) charts.push(new TimeChart("Units alive", alive));
  if ([...typesInUse].some((type) => type.flies)) charts.push(new HeightChart());
  return charts;
}

// The words round the stage: what this is, what was left out of it, and how things stand.
import { camera } from "./camera.js";
import { element, setText } from "./dom.js";
import { gridStep } from "./ground.js";
import { player } from "./player.js";
import { scene, thundersAt, types } from "./scene.js";
import { describeType } from "./track.js";
import { clockAt, counted, figure, isMatch, resultText } from "./wording.js";

const MOST_TYPES_NAMED = 4;

/** What was left out so that the page would fit, or "". */
function thinningText() {
  const thinned = types.filter((type) => type.oneIn > 1);
  const cuts = thinned
    .slice(0, MOST_TYPES_NAMED)
    .map((type) => `about 1 ${describeType(type)} in ${figure(type.oneIn)} is shown`);
  if (thinned.length > MOST_TYPES_NAMED)
    cuts.push(`${thinned.length - MOST_TYPES_NAMED} more types are thinned`);
  if (scene.gap > 1) cuts.push(`changes within ${(scene.gap / scene.tickRate).toFixed(2)} s are merged`);
  if (scene.totalsGap > 1) cuts.push(`totals may be ${figure(scene.totalsGap / scene.tickRate)} s old`);
  if (scene.journals > 0)
    cuts.push(
      `blows, orders and paths are ${scene.journals === 1 ? "kept only for heroes and towers" : "left out"}`,
    );
  if (scene.hasLateStats) cuts.push("a change of stats may show 0.2 s late");
  if (scene.heights?.thinned) cuts.push(`the ground is sampled every ${figure(scene.heights.cell)} m`);
  if (!scene.hasEveryObstacle)
    cuts.push(`only the first ${figure(scene.obstacles.length)} obstacles are shown`);
  if (!scene.hasEveryLink) cuts.push(`only the first ${figure(scene.links.length)} links are shown`);
  if (scene.shapeGrain > 0) cuts.push(`the level is rounded by up to ${figure(scene.shapeGrain)} m`);
  if (scene.landCell > 1) cuts.push(`the land is sampled every ${scene.landCell} blocks`);
  if (scene.landStopsAt >= 0) cuts.push(`the land stays as it was before ${clockAt(scene.landStopsAt)}`);
  if (!scene.hasEveryMoment) cuts.push("the commonest events are sampled evenly");
  return cuts.length > 0 ? `Thinned to fit: ${cuts.join("; ")}. Charts over time count every unit.` : "";
}

/** What `--watch` found, or "". */
function verdictText() {
  if (!scene.findings) return "";
  const { count, kept } = scene.findings;
  const listed = count > kept.length ? `, of which the first ${figure(kept.length)} are listed` : "";
  return `the watcher found ${count === 0 ? "nothing wrong" : counted(count, "lapse")}${listed}`;
}

export function showTitle() {
  document.title = `${scene.title} · Throng`;
  setText(element("title"), scene.title);
  const result = isMatch && resultText() && `${resultText()} at ${clockAt(scene.length)}`;
  const facts = [
    result,
    verdictText(),
    `seed ${scene.seed}`,
    `${scene.tickRate} ticks a second`,
    ...scene.overrides,
  ];
  setText(element("facts"), facts.filter(Boolean).join(" · "));
  const notice = [thinningText(), scene.cutShort ? "This was cut short." : ""].join(" ").trim();
  setText(element("notice"), notice);
  element("notice").hidden = notice === "";
  setText(element("result"), resultText());
}

export function showBanners() {
  element("result").hidden = !scene.isOver || player.tick < scene.length;
  element("weather").hidden = !thundersAt(player.tick);
  element("scale-bar").style.width = `${gridStep() * camera.scale}px`;
  setText(element("scale-text"), `${figure(gridStep())} m`);
}

// Sets the page up, and draws a frame whenever something may have changed.
import { goToAddress, keepAddress } from "./address.js";
import { camera } from "./camera.js";
import { makeCharts } from "./charts.js";
import { setUpControls, showControls } from "./controls.js";
import { setUpCut, showCut } from "./cut.js";
import { element } from "./dom.js";
import { setUpEvents, showEvents } from "./events.js";
import { showBanners, showTitle } from "./headings.js";
import { showInspector } from "./inspector.js";
import { showLegend } from "./legend.js";
import { advance, keepFollowing, player } from "./player.js";
import { poseOf } from "./poses.js";
import { showRoster } from "./roster.js";
import { unitsAt } from "./scene.js";
import { drawStage } from "./stage.js";
import { layOutTimeline, setUpTimeline, showTimeline } from "./timeline.js";

const LONGEST_FRAME = 0.25; // seconds; a tab that was hidden goes on from where it was
const allCharts = makeCharts();
let frameIsDue = false;
/** @type {number | undefined} In milliseconds, while it plays. */
let lastFrame;

function requestFrame() {
  if (!frameIsDue) requestAnimationFrame(drawFrame);
  frameIsDue = true;
}

/** @param {number} now */
function drawFrame(now) {
  frameIsDue = false;
  if (player.playing) advance(Math.min((now - (lastFrame ?? now)) / 1000, LONGEST_FRAME));
  lastFrame = player.playing ? now : undefined;
  keepFollowing();

  const poses = unitsAt(player.tick).map((unit) => poseOf(unit, player.tick));
  const unfinished = drawStage(poses);
  for (const chart of allCharts) chart.show(poses);
  showTimeline();
  showInspector(); // before the lists, whose place depends on its height
  showEvents();
  showRoster(poses);
  showControls();
  showCut();
  showBanners();
  keepAddress();
  if (player.playing || unfinished) requestFrame();
}

function layOut() {
  camera.resize(element("stage").clientWidth, element("stage").clientHeight);
  for (const chart of allCharts) chart.layOut();
  layOutTimeline();
  requestFrame();
}

showTitle();
showLegend();
setUpEvents(layOutTimeline);
setUpTimeline();
setUpControls();
setUpCut();
layOut();
goToAddress();
new ResizeObserver(layOut).observe(element("stage"));
addEventListener("hashchange", ({ newURL }) => {
  // While it plays, the page may have written its own address since.
  history.replaceState(null, "", newURL);
  goToAddress();
});
addEventListener("scroll", requestFrame, { capture: true });
for (const type of [
  "hashchange",
  "keydown",
  "click",
  "dblclick",
  "input",
  "wheel",
  "pointerdown",
  "pointerup",
]) {
  addEventListener(type, requestFrame);
}
addEventListener("pointermove", (event) => event.buttons !== 0 && requestFrame());

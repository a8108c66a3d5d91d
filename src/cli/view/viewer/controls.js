// The keyboard, the buttons, and dragging, pinching and clicking on the stage.
import { copyLink, dismissLinkNote } from "./address.js";
import { camera } from "./camera.js";
import { moveCut } from "./cut.js";
import { append, element } from "./dom.js";
import { skipMoment } from "./events.js";
import {
  SPEEDS,
  changeSpeed,
  panBy,
  player,
  seek,
  select,
  selectCentral,
  selectNext,
  showEverything,
  stepBy,
  toggleFollow,
  togglePlay,
} from "./player.js";
import { pick, poseOf } from "./poses.js";
import { scene, unitsAt } from "./scene.js";

const PAN_PIXELS = 80;
const ZOOM_FACTOR = 1.4;
/**
 * Pixels that a pointer may move and still click. It may miss a unit by twice that.
 * @param {string} pointerType
 */
const slackOf = (pointerType) => (pointerType === "touch" ? 9 : 4);
const speedMenu = /** @type {HTMLSelectElement} */ (element("speed"));
const helpDialog = /** @type {HTMLDialogElement} */ (element("help"));

/** @param {number} seconds */
const skipSeconds = (seconds) => seek(Math.floor(player.tick) + seconds * scene.tickRate);
const toggleGuides = () => (player.showsGuides = !player.showsGuides);
const toggleNames = () => (player.showsNames = !player.showsNames);

/** @type {[help: string, actions: Record<string, (shift: boolean) => unknown>][]} By KeyboardEvent.key. */
const BINDINGS = [
  ["Play or pause", { " ": togglePlay, k: togglePlay }],
  [
    "Back or on 5 s; with Shift, a minute",
    {
      ArrowLeft: (shift) => skipSeconds(shift ? -60 : -5),
      ArrowRight: (shift) => skipSeconds(shift ? 60 : 5),
    },
  ],
  ["Back or on one tick", { ",": () => stepBy(-1), ".": () => stepBy(1) }],
  ["Previous or next event", { "[": () => skipMoment(-1), "]": () => skipMoment(1) }],
  ["Start or end", { Home: () => seek(0), End: () => seek(scene.length) }],
  ["Faster or slower", { ArrowUp: () => changeSpeed(1), ArrowDown: () => changeSpeed(-1) }],
  [
    "Pan",
    {
      w: () => panBy(0, PAN_PIXELS),
      a: () => panBy(PAN_PIXELS, 0),
      s: () => panBy(0, -PAN_PIXELS),
      d: () => panBy(-PAN_PIXELS, 0),
    },
  ],
  ["Zoom in or out", { "+": () => camera.zoom(ZOOM_FACTOR), "-": () => camera.zoom(1 / ZOOM_FACTOR) }],
  ["Cut the level lower or higher", { q: () => moveCut(-1), e: () => moveCut(1) }],
  ["Show everything", { 0: showEverything }],
  ["Select the next or previous unit", { n: () => selectNext(1), p: () => selectNext(-1) }],
  ["Select the unit nearest the middle", { c: selectCentral }],
  ["Follow the selected unit", { f: toggleFollow }],
  ["Deselect", { Escape: () => select(undefined) }],
  ["Guides or names, on and off", { g: toggleGuides, l: toggleNames }],
  ["Copy a link to this moment", { y: copyLink }],
  ["These keys", { "?": () => helpDialog.showModal() }],
];
const KEY_ACTIONS = new Map(BINDINGS.flatMap(([, actions]) => Object.entries(actions)));
/** @type {Record<string, string>} */
const KEY_CAPS = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** Whether the focus was last moved with Tab. A control that a pointer has touched leaves the keys to the page. */
let isTabbing = true;

/**
 * Whether a key means something to the control that has the focus.
 * @param {Element} focused
 * @param {string} key
 */
function isKeptBy(focused, key) {
  if (focused.matches("[type=search]")) return true;
  // The help's button keeps the focus for a frame after it closes.
  if (helpDialog.contains(focused) || focused === speedMenu) return false;
  if (key === " " && focused.matches("button, summary")) return true;
  if (!isTabbing) return false;
  return focused.matches("select") || (focused.matches("#cut") && /^(Arrow|Home|End)/.test(key));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Some layouts type [ and ] with AltGr, which Windows reports as Ctrl and Alt, or with Option.
  const typesBracket = event.altKey && "[]".includes(event.key);
  if (helpDialog.open || event.metaKey || ((event.ctrlKey || event.altKey) && !typesBracket)) return;
  const focused = event.target instanceof Element ? event.target : document.body;
  if (event.key === "Tab") isTabbing = true;
  if (focused.matches("[type=search]") && ["Enter", "Escape"].includes(event.key))
    return element("stage").focus({ preventScroll: true });
  if (isKeptBy(focused, event.key)) return;
  const key = event.key === "=" ? "+" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = KEY_ACTIONS.get(key);
  if (!action) return;
  event.preventDefault();
  // Firefox lets a menu act on a key whatever the page says.
  if (focused instanceof HTMLSelectElement) focused.blur();
  action(event.shiftKey);
}

function setUpButtons() {
  const actions = {
    play: togglePlay,
    previous: () => skipMoment(-1),
    next: () => skipMoment(1),
    "zoom-in": () => camera.zoom(ZOOM_FACTOR),
    "zoom-out": () => camera.zoom(1 / ZOOM_FACTOR),
    fit: showEverything,
    guides: toggleGuides,
    labels: toggleNames,
    follow: toggleFollow,
    deselect: () => select(undefined),
    copy: copyLink,
    "close-link-note": dismissLinkNote,
    "open-help": () => helpDialog.showModal(),
  };
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
  // A button that was clicked gives up the focus, so that Space still plays.
  document.addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && target instanceof Element)
      /** @type {HTMLElement | null} */ (target.closest("button, summary"))?.blur();
  });
  document.addEventListener("pointerdown", () => (isTabbing = false));
  for (const speed of SPEEDS) speedMenu.add(new Option(`${speed}×`, String(speed)));
  speedMenu.addEventListener("input", () => (player.speed = Number(speedMenu.value)));
  for (const [help, keys] of BINDINGS) {
    const caps = append(element("keys"), "dt");
    for (const key of Object.keys(keys))
      append(caps, "kbd", "", KEY_CAPS[key] ?? (key.length > 1 ? key : key.toUpperCase()));
    append(element("keys"), "dd", "", help);
  }
}

function setUpStage() {
  const stage = element("stage");
  /** @type {Map<number, [left: number, top: number]>} */
  const pointers = new Map();
  let travelled = 0;
  stage.addEventListener("pointerdown", (event) => {
    if (event.button === 2) return;
    stage.setPointerCapture(event.pointerId);
    travelled = pointers.size === 0 ? 0 : Infinity;
    pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
  });
  stage.addEventListener("pointermove", ({ pointerId, pointerType, offsetX, offsetY }) => {
    const from = pointers.get(pointerId);
    if (!from) return;
    pointers.set(pointerId, [offsetX, offsetY]);
    travelled += Math.hypot(offsetX - from[0], offsetY - from[1]);
    const pivot = [...pointers].find(([id]) => id !== pointerId)?.[1];
    if (pivot) {
      const span = (/** @type {number[]} */ [left, top]) =>
        Math.max(Math.hypot(left - pivot[0], top - pivot[1]), 1);
      camera.zoom(span([offsetX, offsetY]) / span(from), ...pivot);
    } else if (travelled > slackOf(pointerType)) {
      panBy(offsetX - from[0], offsetY - from[1]);
    }
  });
  stage.addEventListener("pointerup", ({ pointerId, pointerType, offsetX, offsetY }) => {
    if (!pointers.delete(pointerId) || travelled > slackOf(pointerType)) return;
    select(
      pick(
        unitsAt(player.tick).map((unit) => poseOf(unit, player.tick)),
        offsetX,
        offsetY,
        2 * slackOf(pointerType),
      ),
    );
  });
  stage.addEventListener("dblclick", ({ offsetX, offsetY }) => {
    player.follows = player.selected !== undefined;
    camera.zoom(ZOOM_FACTOR ** 3, offsetX, offsetY);
  });
  stage.addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl.
    const pixels = event.deltaY * (event.deltaMode !== 0 ? 30 : event.ctrlKey ? 5 : 1);
    camera.zoom(Math.exp(-pixels / 400), event.offsetX, event.offsetY);
  };
  stage.addEventListener("wheel", onWheel, { passive: false });
}

export function setUpControls() {
  document.addEventListener("keydown", onKey);
  setUpButtons();
  setUpStage();
}

export function showControls() {
  element("play").ariaLabel = player.playing ? "Pause" : "Play";
  element("follow").ariaPressed = String(player.follows);
  element("guides").ariaPressed = String(player.showsGuides);
  element("labels").ariaPressed = String(player.showsNames);
  if (speedMenu.value !== String(player.speed)) speedMenu.value = String(player.speed);
}

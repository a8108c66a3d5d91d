// The page's address, which always leads back to what it shows: #tick=21150&unit=flint&zoom=3&at=4,-9&cut=2
import { camera } from "./camera.js";
import { setCut } from "./cut.js";
import { element, setText } from "./dom.js";
import { levelBox } from "./level.js";
import { keepFollowing, player, seek, select } from "./player.js";
import { scene, units, unitsById } from "./scene.js";
import { clockAt, figure } from "./wording.js";

const LINK_KEYS = ["t", "tick", "unit", "zoom", "at", "cut"];
const WRITING_PAUSE = 250; // milliseconds; browsers refuse an address that changes much more often
const COPIED_PAUSE = 1500;
/** That of the view when the address was last read or written. So a link stays as it came until the view changes. */
let writtenHash = "";
let isResting = false;

/** @param {number} number */
const brief = (number) => String(Number(number.toFixed(2)));

/** @param {string} text */
const numberIn = (text) => (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : NaN);

/** @param {string} text such as "21150", or "21,150" as the page prints it */
const tickIn = (text) => numberIn(text.replace(/,(?=\d{3}\b)/g, ""));

/** @param {string} text such as "705", "11:45" or "1:02:03.5" */
function secondsIn(text) {
  if (!/^\d+(:[0-5]\d){1,2}(\.\d+)?$/.test(text.trim())) return numberIn(text);
  return text.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

function hashNow() {
  const { selected: unit, follows, cut } = player;
  const parts = [`tick=${scene.firstTick + Math.floor(player.tick)}`];
  const goesByName = unit?.name && !unit.sharesName && !/^\d+$/.test(unit.name);
  if (unit) parts.push(`unit=${goesByName ? encodeURIComponent(unit.name) : unit.id}`);
  if (!camera.fitted) parts.push(`zoom=${brief(camera.scale / camera.fittingScale)}`);
  if (!camera.fitted && !follows) parts.push(`at=${brief(camera.x)},${brief(camera.z)}`);
  if (cut < Infinity) parts.push(`cut=${cut}`);
  return `#${parts.join("&")}`;
}

/** @param {string} text or "" */
function tellOfLink(text) {
  setText(element("link-text"), text);
  element("link-note").hidden = text === "";
}

/**
 * Each of these gives what stood in its way, if anything.
 * @param {URLSearchParams} asked
 */
function goToTime(asked) {
  const key = asked.has("tick") ? "tick" : "t";
  const text = asked.get(key);
  seek(0);
  if (text === null) return;
  const worlds = Math.round(key === "t" ? secondsIn(text) * scene.tickRate : tickIn(text));
  if (Number.isNaN(worlds))
    return `“${text}” is not ${key === "t" ? "a time, such as 705 or 11:45" : "the number of a tick"}`;
  seek(worlds - scene.firstTick);
  if (scene.firstTick + player.tick === worlds) return;
  const end = `${clockAt(player.tick)}, tick ${figure(scene.firstTick + player.tick)}`;
  return `${key}=${text} is ${worlds < scene.firstTick ? "before the start" : "after the end"}, which is at ${end}`;
}

/** @param {string | null} text an id, or a name */
function goToUnit(text) {
  select(undefined);
  if (text === null) return;
  const named = units.filter((unit) => unit.name !== "" && unit.name === text);
  const numbered = /^\d+$/.test(text) ? unitsById.get(Number(text)) : undefined;
  select(numbered ?? named.find((unit) => unit.existsAt(player.tick)) ?? named[0]);
  if (!player.selected) return `the page has no unit “${text}”`;
}

/** @param {URLSearchParams} asked */
function goToPlace(asked) {
  const zoom = numberIn(asked.get("zoom") ?? "1");
  const at = asked.get("at")?.split(",").map(numberIn);
  camera.fit();
  if (!(zoom > 0)) return `“${asked.get("zoom")}” is not a zoom, such as 3`;
  if (at && (at.length !== 2 || !at.every(Number.isFinite)))
    return `“${asked.get("at")}” is not a place, such as 4,-9`;
  if (asked.has("zoom")) camera.zoom(zoom);
  if (at) camera.centre({ x: at[0], z: at[1] });
  player.follows = asked.has("zoom") && !at && player.selected !== undefined;
  keepFollowing();
}

/** @param {string | null} text */
function goToCut(text) {
  setCut(text === null ? Infinity : numberIn(text));
  if (text !== null && !levelBox) return "this level has no floors to cut";
  if (text !== null && Number.isNaN(numberIn(text))) return `“${text}” is not a height to cut at`;
}

/** Follows as much of it as can be followed, and says what cannot. */
export function goToAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  player.playing = false;
  const troubles = [
    goToTime(asked),
    goToUnit(asked.get("unit")),
    goToPlace(asked),
    goToCut(asked.get("cut")),
    ...[...asked.keys()].map(
      (key) => !LINK_KEYS.includes(key) && `“${key}” is none of ${LINK_KEYS.join(", ")}`,
    ),
  ].filter(Boolean);
  tellOfLink(troubles.length > 0 ? `This link cannot be followed: ${troubles.join("; ")}.` : "");
  writtenHash = hashNow();
}

export function keepAddress() {
  if (isResting || hashNow() === writtenHash) return;
  history.replaceState(null, "", (writtenHash = hashNow()));
  isResting = true;
  setTimeout(() => {
    isResting = false;
    keepAddress();
  }, WRITING_PAUSE);
}

export async function copyLink() {
  const link = new URL(hashNow(), location.href).href;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    return tellOfLink(`The browser would not copy this link: ${link}`);
  }
  for (const id of ["copy", "spoken"]) setText(element(id), "Copied");
  setTimeout(() => setText(element("copy"), "Copy link"), COPIED_PAUSE);
}

export const dismissLinkNote = () => tellOfLink("");

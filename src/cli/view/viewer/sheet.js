// Rows of names and values, either of which may be a button.
import { append, element, setText } from "./dom.js";
import { reveal } from "./player.js";
import { unitsById } from "./scene.js";
import { titleOf } from "./wording.js";

/**
 * @typedef {string | {text: string, act: () => void}} Cell
 * @typedef {[name: Cell, value: Cell]} Row
 */

/**
 * A button that selects the unit, if it is in the page.
 * @param {number} id
 * @returns {Cell} "" for 0
 */
export function unitCell(id) {
  const unit = unitsById.get(id);
  return unit ? { text: unit.title, act: () => reveal(unit) } : id ? titleOf(id) : "";
}

/**
 * @param {Element} target
 * @param {Cell} cell
 */
function showCell(target, cell) {
  if ((typeof cell === "string") === (target.firstElementChild !== null)) target.replaceChildren();
  if (typeof cell === "string") return setText(target, cell);
  const button = target.querySelector("button") ?? append(target, "button");
  setText(button, cell.text);
  button.onclick = cell.act;
}

/**
 * Writes over the rows that are there, so that a button keeps the focus while the match plays.
 * @param {string} id of a <dl>
 * @param {Row[]} rows of which those with no value are left out
 */
export function showRows(id, rows) {
  const list = element(id);
  const cells = rows.filter(([, value]) => value !== "").flat();
  while (list.children.length > cells.length) list.lastElementChild?.remove();
  cells.forEach((cell, index) =>
    showCell(list.children[index] ?? append(list, index % 2 ? "dd" : "dt"), cell),
  );
}

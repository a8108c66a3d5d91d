// A designer's own types have no picture. Each gets a letter or two, and a colour for when it has no team.
import { Colour, spareColour } from "./paint.js";
import { types, typesInUse } from "./scene.js";

/** @import { UnitType } from "./scene.js" */

/** @type {Record<string, string[]>} */
const PICTURED = {
  minion: ["melee", "ranged", "siege"],
  tower: ["outer", "inner", "base", "crystal"],
  hero: ["hero"],
  monster: ["zombie"],
  wolf: ["normal", "aggressive", "pacifist"],
  boid: ["aerial", "terrestrial", "murmuration"],
};
/** None is near blue's or red's. */
const TYPE_COLOURS = ["#f2ead3", "#e585b8", "#7fe3d4", "#e6c84f", "#b9a3f5", "#c9d6e8", "#c5f08a"];

/**
 * Its initial, or else that and another of its letters or a digit, which no other has.
 * @param {string} name
 * @param {Set<string>} taken
 */
function lettersFor(name, taken) {
  const [first = "?", ...rest] = [...name].filter((letter) => /[\p{L}\p{N}]/u.test(letter));
  const initial = first.toUpperCase();
  for (let index = -1; ; index++) {
    const letters = initial + (index < 0 ? "" : (rest[index] ?? index - rest.length + 2));
    if (!taken.has(letters)) return letters;
  }
}

/** @param {UnitType} type */
const isAloneOfKind = (type) => ![...typesInUse].some((other) => other !== type && other.kind === type.kind);

function markTypes() {
  /** @type {Map<UnitType, {letters: string, colour: string}>} */
  const found = new Map();
  const taken = new Set();
  // Where there is only one sort of herd, it keeps the colour that herds have.
  const herds = [...typesInUse].filter(({ kind, flies, swims }) => kind === "boid" && !flies && !swims);
  for (const type of types) {
    if (!typesInUse.has(type) || PICTURED[type.kind].includes(type.name)) continue;
    if (["hero", "wolf"].includes(type.kind) && isAloneOfKind(type)) continue;
    const letters = lettersFor(type.name, taken);
    taken.add(letters);
    const colour =
      herds.length === 1 && type === herds[0]
        ? Colour.herd
        : (TYPE_COLOURS[found.size] ?? spareColour(found.size));
    found.set(type, { letters, colour });
  }
  return found;
}

export const typeMarks = markTypes();

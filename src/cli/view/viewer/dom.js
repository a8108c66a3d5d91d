// Small helpers for the document. Text only ever goes in as text.

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {string} id */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function canvasNamed(id) {
  return /** @type {HTMLCanvasElement} */ (element(id));
}

/**
 * Adds a new element to the end of `parent`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 */
export function append(parent, tag, className = "", text = "") {
  const child = parent.appendChild(document.createElement(tag));
  if (className) child.className = className;
  child.textContent = text;
  return child;
}

/**
 * Leaves the same text alone, so that it can stay selected and costs no layout.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Clears a canvas and gives its pen, which counts in CSS pixels however dense the screen is.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function freshPen(canvas, width, height) {
  const across = Math.max(Math.round(width * devicePixelRatio), 1);
  const down = Math.max(Math.round(height * devicePixelRatio), 1);
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

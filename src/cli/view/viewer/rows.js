// A list of any length, of which only the rows near the scrolled window are in the document.

const ROW_HEIGHT = 34; // pixels, as in panels.css
const SPARE_ROWS = 20; // on each side of the window

/** @template Item */
export class Rows {
  /** @type {Map<Item, HTMLButtonElement>} */
  #buttons = new Map();
  #list;
  #window;
  #build;
  #isPointedAt = false;
  /** @type {number | undefined} The window's top on the screen, from a click until the next frame. */
  #clickedTop;

  /**
   * @param {HTMLElement} list whose parent scrolls
   * @param {(button: HTMLButtonElement, item: Item) => void} build
   */
  constructor(list, build) {
    this.#list = list;
    this.#window = /** @type {HTMLElement} */ (list.parentElement);
    this.#build = build;
    this.#window.addEventListener("pointerenter", () => (this.#isPointedAt = true));
    this.#window.addEventListener("pointerleave", () => (this.#isPointedAt = false));
    list.addEventListener("click", () => (this.#clickedTop = this.#window.getBoundingClientRect().top));
  }

  get isPointedAt() {
    return this.#isPointedAt;
  }

  /**
   * Rows that stay are not rebuilt, so they keep the focus.
   * @param {Item[]} items
   * @param {(button: HTMLButtonElement, item: Item) => void} update
   * @param {number} [wanted] the index of one to scroll to, unless it is in sight or has just been clicked
   */
  show(items, update, wanted = -1) {
    this.#list.style.height = `${items.length * ROW_HEIGHT}px`;
    const height = this.#window.clientHeight;
    // The rows of a list that has just got shorter still hold the window where it was.
    const top = () => Math.min(this.#window.scrollTop, Math.max(items.length * ROW_HEIGHT - height, 0));
    const offset = wanted * ROW_HEIGHT - top();
    if (this.#clickedTop !== undefined) {
      // In one column, what was clicked opens or resizes the inspector above the list.
      scrollBy(0, this.#window.getBoundingClientRect().top - this.#clickedTop);
      this.#clickedTop = undefined;
    } else if (wanted >= 0 && (offset < 0 || offset > height - ROW_HEIGHT)) {
      this.#window.scrollTop = (wanted + 0.5) * ROW_HEIGHT - height / 2;
    }

    const first = Math.max(Math.floor(top() / ROW_HEIGHT) - SPARE_ROWS, 0);
    const near = items.slice(first, first + Math.ceil(height / ROW_HEIGHT) + 2 * SPARE_ROWS);
    const stay = new Set(near);
    for (const [item, button] of this.#buttons) {
      if (stay.has(item)) continue;
      button.parentElement?.remove();
      this.#buttons.delete(item);
    }
    this.#list.style.paddingTop = `${first * ROW_HEIGHT}px`;
    near.forEach((item, index) => {
      const button = this.#buttons.get(item) ?? this.#add(item);
      const row = /** @type {HTMLElement} */ (button.parentElement);
      const here = this.#list.children[index] ?? null;
      if (here !== row) this.#list.insertBefore(row, here);
      update(button, item);
    });
  }

  /** @param {Item} item */
  #add(item) {
    const button = document.createElement("li").appendChild(document.createElement("button"));
    this.#buttons.set(item, button);
    this.#build(button, item);
    return button;
  }
}

/**
 * A test of whether a text has each word that was typed, in any case.
 * @param {string} typed
 * @returns {(text: string) => boolean}
 */
export function searchFor(typed) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replaceAll("’", "'");
  const words = plain(typed).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => plain(text).includes(word));
}

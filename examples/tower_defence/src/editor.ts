// The scenario's text, with a mistake shown under its line.
import { StreamLanguage } from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { StateEffect, StateField } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { Decoration, EditorView, lineNumbers, WidgetType, type DecorationSet } from "@codemirror/view";
import { minimalSetup } from "codemirror";

/** Milliseconds without a key before the text counts as changed, so that 250 is not first tried as 2 and 25. */
const typingPause = 400;

class Message extends WidgetType {
  constructor(readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("p"), { className: "mistake", role: "alert", textContent: this.text });
  }
}

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement, text: string, onChange: () => void) {
    let timer = 0;
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      clearTimeout(timer);
      timer = window.setTimeout(onChange, typingPause);
    });
    const label = EditorView.contentAttributes.of({ "aria-label": "The scenario" });
    const look = [lineNumbers(), StreamLanguage.define(json), oneDark];
    this.#view = new EditorView({ parent, doc: text, extensions: [minimalSetup, look, label, marks, listener] });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Lines count from 1. */
  showMistake(lineNumber: number, message: string): void {
    const { doc } = this.#view.state;
    const line = doc.line(Math.min(lineNumber, doc.lines));
    const stripe = Decoration.line({ class: "mistaken" }).range(line.from);
    const note = Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(line.to);
    this.#view.dispatch({ effects: setMarks.of(Decoration.set([stripe, note], true)) });
  }

  clearMistake(): void {
    this.#view.dispatch({ effects: setMarks.of(Decoration.none) });
  }
}

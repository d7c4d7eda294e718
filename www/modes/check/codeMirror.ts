// The code editor. It is fetched when Check my code is opened, and each grammar when it is needed.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { CheckLanguage } from "../../platform/link.js";

const GRAMMARS: Record<CheckLanguage, () => Promise<Extension>> = {
  java: async () => (await import("@codemirror/lang-java")).java(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cpp(),
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
};

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--info)", fontWeight: "600" },
  { tag: [tags.literal, tags.string], color: "var(--good)" },
  { tag: [tags.typeName, tags.className], color: "var(--info)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

export interface EditorEvents {
  onChange(code: string): void;
  onRun(): void;
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #attributes = new Compartment();
  readonly #marks = new Compartment();

  constructor(parent: Element, doc: string, language: CheckLanguage, events: EditorEvents) {
    const grammar = new Compartment();
    const run = () => {
      events.onRun();
      return true;
    };
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of(language === "javascript" ? "  " : "    "),
      bracketMatching(),
      syntaxHighlighting(COLOURS),
      keymap.of([
        ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run })),
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      // A dropped file is the page's to open, in whatever encoding it has.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) events.onChange(state.doc.toString());
      }),
      ...[grammar, this.#attributes, this.#marks].map((part) => part.of([])),
    ];
    this.#view = new EditorView({ parent, doc, extensions });
    // Without its grammar the editor only lacks colours.
    GRAMMARS[language]().then(
      (loaded) => this.#view.dispatch({ effects: grammar.reconfigure(loaded) }),
      () => {},
    );
  }

  /** Undo takes it back. */
  show(code: string): void {
    const { doc } = this.#view.state;
    if (doc.toString() !== code)
      this.#view.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }

  describe(attributes: Record<string, string>): void {
    const effects = this.#attributes.reconfigure(EditorView.contentAttributes.of(attributes));
    this.#view.dispatch({ effects });
  }

  /** Marks a line, or none, and scrolls the editor to it but not the page. */
  mark(line = 0): void {
    const view = this.#view;
    const { doc } = view.state;
    const starts = line >= 1 && line <= doc.lines ? [doc.line(line).from] : [];
    const failing = Decoration.line({ class: "failing" });
    const marks = Decoration.set(starts.map((from) => failing.range(from)));
    view.dispatch({ effects: this.#marks.reconfigure(EditorView.decorations.of(marks)) });
    for (const from of starts)
      view.scrollDOM.scrollTop = view.lineBlockAt(from).top - view.scrollDOM.clientHeight / 2;
  }

  destroy(): void {
    this.#view.destroy();
  }
}

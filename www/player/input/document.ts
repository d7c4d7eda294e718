import { batch, signal } from "@preact/signals";
import { firstExample } from "../../kit/facts.js";
import type { Lesson, Source } from "../../kit/lesson.js";
import { type Case, type Input, print } from "../../lib/index.js";
import { keepDraft } from "./draft.js";
import { Reading } from "./source.js";

const PAUSE_IN_TYPING_MS = 300;
const UNDO_LIMIT = { entries: 200, characters: 64_000_000 };

/** How the input came to change: a run of typing or drawing is one entry in the history. */
export type Change = "picked" | "edited";

/** The input: the last one that read well, any text typed since, and the way back. */
export class InputDocument {
  readonly reading;
  readonly caseIndex = signal(0);
  /** The box's text, while that is not the text of `reading`. */
  readonly typed = signal<string | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly past = signal<Source[]>([]);
  readonly future = signal<Source[]>([]);
  /** Hears every attempt to change the input, and whether it succeeded. */
  onChange?: (change: Change, isAccepted: boolean) => void;
  #timer = 0;
  #gesture: string | undefined;

  constructor(readonly lesson: Lesson) {
    this.reading = signal(new Reading(lesson.id, firstExample(lesson)));
  }

  get case(): Case {
    const { cases } = this.reading.value;
    return (cases[this.caseIndex.value] ?? cases[0]) as Case;
  }

  get input(): Input {
    return this.case.input;
  }

  get text(): string {
    return this.typed.value ?? this.reading.value.text;
  }

  /** Reads `source`. If it is bad, its text goes in the box and the last good input stays. */
  load(source: Source, known?: Input): boolean {
    clearTimeout(this.#timer);
    const current = this.reading.peek();
    return batch(() => {
      try {
        if (!isSame(source, current.source)) {
          this.reading.value = new Reading(this.lesson.id, source, known);
          this.caseIndex.value = 0;
        }
        this.typed.value = this.error.value = undefined;
        return true;
      } catch (error) {
        if ("text" in source) this.typed.value = source.text;
        this.error.value = error;
        return false;
      }
    });
  }

  /** An example, a generated input or a file. */
  pick(source: Source): void {
    this.#change(source, "picked");
  }

  pickCase(index: number): void {
    this.caseIndex.value = index;
    this.onChange?.("picked", true);
  }

  type(text: string): void {
    this.typed.value = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.readTyped(), PAUSE_IN_TYPING_MS);
  }

  /** Reads what has been typed without waiting for a pause. */
  readTyped(): void {
    const text = this.typed.peek();
    if (text === undefined || this.#timer === 0) return;
    this.#timer = 0;
    keepDraft(this.lesson.id, text);
    this.#change({ text }, "edited");
  }

  /** A change by an editor. Changes with the same `gesture` in a row are undone as one. */
  draw(input: Input, gesture?: string): void {
    try {
      const text = print(this.lesson.id, input);
      keepDraft(this.lesson.id, text);
      this.#change({ text }, "edited", input, gesture);
    } catch (error) {
      this.error.value = error;
    }
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  /** What undo should come back to: text that does not read counts too. */
  get #present(): Source {
    const text = this.typed.peek();
    return text === undefined ? this.reading.peek().source : { text };
  }

  #travel(from: typeof this.past, to: typeof this.past): void {
    const source = from.value.at(-1);
    if (!source) return;
    this.#gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.#present];
      if ("text" in source) keepDraft(this.lesson.id, source.text);
      const isAccepted = this.load(source);
      this.onChange?.("edited", isAccepted);
    });
  }

  #change(source: Source, change: Change, known?: Input, gesture?: string): void {
    const isTyping = change === "edited" && !known;
    const before = isTyping ? this.reading.peek().source : this.#present;
    batch(() => {
      const isAccepted = this.load(source, known);
      const isNewEdit = gesture === undefined || gesture !== this.#gesture;
      if ((isAccepted || !isTyping) && isNewEdit && !isSame(source, before)) {
        this.past.value = withinLimit([...this.past.value, before]);
        this.future.value = [];
      }
      this.#gesture = gesture;
      this.onChange?.(change, isAccepted);
    });
  }
}

const contentOf = (source: Source): string => ("text" in source ? source.text : source.recipe);
export const isSame = (a: Source, b: Source): boolean =>
  "text" in a === "text" in b && contentOf(a) === contentOf(b);

function withinLimit(sources: Source[]): Source[] {
  let characters = 0;
  function isOver(source: Source): boolean {
    characters += contentOf(source).length;
    return characters > UNDO_LIMIT.characters;
  }
  return sources.slice(sources.findLastIndex(isOver) + 1).slice(-UNDO_LIMIT.entries);
}

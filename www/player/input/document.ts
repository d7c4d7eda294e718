import { batch, computed, signal } from "@preact/signals";
import { firstExample } from "../../kit/facts.js";
import type { Lesson, Source } from "../../kit/lesson.js";
import { type Case, type Input, print } from "../../lib/index.js";
import { Drafts } from "../../platform/drafts.js";
import { Reading } from "./source.js";

const PAUSE_IN_TYPING_MS = 300;
const UNDO_LIMIT = { entries: 200, characters: 64_000_000 };

/** A run of typing or drawing is one entry in the history, and one of the recent inputs. */
type Change = "picked" | "typed" | "drawn";

/** A source of the user's own becomes their draft; an example or a link does not. */
type Version = Source & { isOwn?: boolean };

/** The input: the last one that read well, any text typed since, and the way back. */
export class InputDocument {
  readonly reading;
  readonly drafts;
  /** The box's text, while that is not the text of `reading`. */
  readonly typed = signal<string | undefined>(undefined);
  readonly error = signal<unknown>(undefined);
  readonly past = signal<Version[]>([]);
  readonly future = signal<Version[]>([]);
  /** Outlasts an edit that takes the case away for a moment. */
  readonly #chosenCase = signal(0);
  readonly caseIndex = computed((): number =>
    Math.min(this.#chosenCase.value, this.reading.value.cases.length - 1),
  );
  /** Hears every attempt to change the input. */
  onChange?: (isNewRun: boolean, isAccepted: boolean) => void;
  #timer = 0;
  #run?: Change;
  #gesture?: string;

  constructor(readonly lesson: Lesson) {
    this.reading = signal(new Reading(lesson.id, firstExample(lesson)));
    this.drafts = new Drafts(`draft:${lesson.id}`);
  }

  get case(): Case {
    return this.reading.value.cases[this.caseIndex.value] as Case;
  }

  get input(): Input {
    return this.case.input;
  }

  get text(): string {
    return this.typed.value ?? this.reading.value.text;
  }

  /** What a link or a history entry holds. */
  open(source: Source, caseIndex: number, typed?: string): void {
    this.endRun();
    // After Back, what there was to undo lies ahead.
    this.past.value = this.future.value = [];
    this.#load(source);
    if (typed !== undefined) this.#load({ text: typed });
    this.#chosenCase.value = caseIndex;
  }

  /** An example, a generated input, a file or a recent input. */
  pick(source: Version): void {
    this.readTyped();
    batch(() => {
      this.#chosenCase.value = 0;
      this.#change(source, "picked");
    });
  }

  pickCase(index: number): void {
    this.endRun();
    this.#chosenCase.value = index;
    this.onChange?.(true, true);
  }

  type(text: string): void {
    // The run has its history entry at once, so Back does the same before the pause as after it.
    if (this.#startsRun("typed")) this.onChange?.(true, false);
    this.typed.value = text;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.readTyped(), PAUSE_IN_TYPING_MS);
  }

  /** Reads what has been typed without waiting for a pause. */
  readTyped(): void {
    const text = this.typed.peek();
    if (text !== undefined && this.#timer !== 0) this.#change({ text, isOwn: true }, "typed");
  }

  /** A change by an editor. Changes with the same `gesture` in a row are undone as one. */
  draw(input: Input, gesture?: string): void {
    try {
      this.#change({ text: print(this.lesson.id, input), isOwn: true }, "drawn", input, gesture);
    } catch (error) {
      this.error.value = error;
    }
  }

  /** The next edit starts a run of its own. */
  endRun(): void {
    this.readTyped();
    this.#run = undefined;
    this.drafts.endRun();
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  /** Reads `source`. If it is bad, its text goes in the box and the last good input stays. */
  #load(source: Source, known?: Input): boolean {
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      if (!isSame(source, this.reading.peek().source))
        this.reading.value = new Reading(this.lesson.id, source, known);
      this.typed.value = this.error.value = undefined;
      return true;
    } catch (error) {
      if ("text" in source) this.typed.value = source.text;
      this.error.value = error;
      return false;
    }
  }

  /** What undo should come back to: text that does not read counts too. */
  get #present(): Version {
    const text = this.typed.peek();
    return text === undefined ? this.reading.peek().source : { text, isOwn: true };
  }

  /** Goes on with the run of such changes, or starts one. */
  #startsRun(change: Change): boolean {
    const isNew = change === "picked" || change !== this.#run;
    this.#run = change;
    if (isNew) this.drafts.endRun();
    return isNew;
  }

  #apply(source: Version, change: Change, known?: Input): boolean {
    const isNewRun = this.#startsRun(change);
    const isAccepted = this.#load(source, known);
    // A file that does not read is still on the disk.
    if (source.isOwn && "text" in source && (isAccepted || change !== "picked"))
      this.drafts.keep(source.text);
    this.onChange?.(isNewRun, isAccepted);
    return isAccepted;
  }

  #travel(from: typeof this.past, to: typeof this.past): void {
    const source = from.value.at(-1);
    if (!source) return;
    this.#gesture = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.#present];
      if (!source.isOwn) this.drafts.withdraw();
      this.#apply(source, "drawn");
    });
  }

  #change(source: Version, change: Change, known?: Input, gesture?: string): void {
    const isTyping = change === "typed";
    const before = isTyping ? this.reading.peek().source : this.#present;
    batch(() => {
      const isAccepted = this.#apply(source, change, known);
      const isNewEdit = gesture === undefined || gesture !== this.#gesture;
      if ((isAccepted || !isTyping) && isNewEdit && !isSame(source, before)) {
        this.past.value = withinLimit([...this.past.value, before]);
        this.future.value = [];
      }
      this.#gesture = gesture;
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

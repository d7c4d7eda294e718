import { batch, signal } from "@preact/signals";
import { firstExample, infoOf, plainStrategy } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import { LINK_VERSION, MODES, type Mode, type Params, wholeNumber } from "../platform/link.js";
import { language } from "../platform/settings.js";
import { type Attempt, isEmbedded, type Recording, record, type Visit } from "../platform/visit.js";
import { dismissAll, notify } from "../ui/notices.js";
import { explain, trouble } from "../words/explain.js";
import { words } from "../words/index.js";
import { type Change, InputDocument } from "./input/document.js";
import { draftOf } from "./input/draft.js";
import { sourceIn } from "./input/source.js";
import { newDials, type Playback } from "./playback.js";

/** A longer input is kept with the history entry, because browsers cut or refuse long addresses. */
const LONGEST_IN_ADDRESS = { packed: 60_000, text: 250_000 };

/** What is being done with the input. */
export interface Choices {
  mode: Mode;
  strategy: string;
  vs?: string;
  chapter?: string;
  /** How far into the chapter, from 0. */
  beat?: number;
}

export interface Place {
  step: number;
  /** The rival's position, in a race. */
  vstep?: number;
}

const sayUnknown = (name: string): void =>
  notify({ text: () => words().trouble.unknown(name.slice(0, 40)), tone: "error" });

/** Everything about a lesson that a link restores, kept in step with the address. */
export class Workspace {
  readonly document: InputDocument;
  readonly choices;
  readonly dials = newDials();
  readonly isDrawing = signal(false);
  readonly isInputOpen = signal(false);
  /** Where the player is asked to go; `place` is where it last came to rest. */
  readonly destination = signal<Place>({ step: 0 });
  place: Place = { step: 0 };
  /** The player on show, for the exports. */
  playback?: Playback;
  /** The round or game in this history entry, so that a reload loses none of it. */
  attempt?: Attempt;
  #namesLanguage = false;
  #lastChange?: Change;

  constructor(readonly lesson: Lesson) {
    this.document = new InputDocument(lesson);
    this.choices = signal<Choices>({ mode: "watch", strategy: plainStrategy(lesson) });
    this.document.onChange = (change, isAccepted) => {
      if (isAccepted) {
        dismissAll("input");
        this.attempt = undefined;
        this.#goTo({ step: 0 });
      }
      const isNewEntry = isAccepted && (change === "picked" || this.#lastChange !== "edited");
      if (isAccepted) this.#lastChange = change;
      this.remember(isNewEntry ? "push" : "replace");
    };
  }

  open(visit: Visit): void {
    const { params } = visit;
    dismissAll("error");
    this.#namesLanguage = params.lang !== undefined;
    this.attempt = visit.kept?.attempt;
    this.#lastChange = undefined;
    batch(() => {
      this.#openInput(visit);
      const strategy = this.#known(params.strategy) ?? plainStrategy(this.lesson);
      const mode = this.#offered(MODES.find((known) => known === params.mode) ?? "watch");
      const reading = { chapter: params.chapter, beat: wholeNumber(params.beat) };
      this.choices.value = { mode, strategy, vs: this.#known(params.vs), ...reading };
      this.dials.level.value =
        params.level === "decision" || params.level === "phase" ? params.level : "detail";
      this.dials.view.value = this.#staged(params.view);
      this.isDrawing.value = false;
      this.#goTo({ step: wholeNumber(params.step) ?? 0, vstep: wholeNumber(params.vstep) });
    });
    if (visit.isUnrecorded) this.remember("replace");
    if (Number(params.v) > LINK_VERSION)
      notify({ text: () => words().trouble.newer, tone: "error" });
  }

  /** Another strategy starts from the beginning, unless a step is given. */
  choose(change: Partial<Choices>, step = "strategy" in change ? 0 : this.place.step): void {
    this.attempt = undefined;
    batch(() => {
      this.choices.value = { ...this.choices.value, ...change };
      if ("mode" in change) this.isDrawing.value = false;
      this.#goTo({ step });
    });
    this.#lastChange = undefined;
    this.remember("push");
  }

  /** Moves within a chapter, which makes no history entry. */
  turnTo(chapter: string, beat: number): void {
    this.choices.value = { ...this.choices.value, chapter, beat };
    this.remember("move");
  }

  moved(place: Place): void {
    if (place.step === this.place.step && place.vstep === this.place.vstep) return;
    this.place = place;
    this.remember("move");
  }

  attempted(attempt: Attempt): void {
    this.attempt = attempt;
    this.remember("replace");
  }

  /** The parameters that restore all but the input. */
  get params(): Params {
    const { mode, strategy, vs, chapter, beat } = this.choices.peek();
    const [level, index] = [this.dials.level.peek(), this.document.caseIndex.peek()];
    return {
      v: String(LINK_VERSION),
      mode: mode === "watch" ? undefined : mode,
      strategy,
      vs,
      level: level === "detail" ? undefined : level,
      view: this.dials.view.peek(),
      chapter: mode === "learn" ? chapter : undefined,
      beat: mode === "learn" && beat ? String(beat) : undefined,
      lang: this.#namesLanguage ? language.peek() : undefined,
      case: index > 0 ? String(index + 1) : undefined,
      vstep: vs && this.place.vstep?.toString(),
      step: String(this.place.step),
    };
  }

  /** Writes the address. */
  remember(how: Recording): void {
    if (isEmbedded.peek()) return;
    const reading = this.document.reading.peek();
    const text = "text" in reading.source ? reading.source.text : "";
    const fits =
      text.length <= LONGEST_IN_ADDRESS.text &&
      (reading.params.z ?? "").length <= LONGEST_IN_ADDRESS.packed;
    const params = { ...this.params, ...(fits ? reading.params : { kept: "1" }) };
    const kept = {
      input: fits ? undefined : text,
      draft: this.document.typed.peek(),
      attempt: this.attempt,
    };
    record({ lesson: this.lesson.id, params, kept }, how);
  }

  #goTo(place: Place): void {
    this.place = place;
    this.destination.value = place;
  }

  #known(id?: string): string | undefined {
    const { strategies, mistakes } = infoOf(this.lesson);
    if (!id || [...strategies, ...mistakes].includes(id)) return id || undefined;
    sayUnknown(id);
    return undefined;
  }

  #staged(id?: string): string | undefined {
    if (!id || Object.hasOwn(this.lesson.stages, id)) return id || undefined;
    sayUnknown(id);
    return undefined;
  }

  #offered(mode: Mode): Mode {
    if (this.lesson[mode]) return mode;
    sayUnknown(mode);
    return "watch";
  }

  #openInput({ params, kept, isCut }: Visit): void {
    const { document, lesson } = this;
    // A link that names a moment means the same input for everyone.
    const draft = params.step === undefined && !isEmbedded.peek() ? draftOf(lesson.id) : "";
    try {
      if (params.kept && kept?.input === undefined) throw trouble("keptElsewhere");
      const named = kept?.input === undefined ? sourceIn(params) : { text: kept.input };
      document.load(named ?? (draft.trim() ? { text: draft } : firstExample(lesson)));
      if (isCut) throw trouble("cutLink");
    } catch (error) {
      document.error.value = undefined;
      notify({ text: () => explain(error), tone: "error" });
    }
    document.caseIndex.value =
      Math.min(wholeNumber(params.case) || 1, document.reading.peek().cases.length) - 1;
    if (kept?.draft !== undefined) document.load({ text: kept.draft });
  }
}

import { batch, effect, signal, untracked } from "@preact/signals";
import { firstExample, originalOf, plainStrategy } from "../kit/facts.js";
import type { Lesson } from "../kit/lesson.js";
import {
  ALL,
  type Attempt,
  attemptAt,
  attemptIn,
  attemptParams,
  keepAttempt,
} from "../platform/attempt.js";
import { type Entry, onLeave, type Recording, record } from "../platform/history.js";
import {
  LINK_VERSION,
  type Mode,
  namesMoment,
  type Params,
  wholeNumber,
} from "../platform/link.js";
import { language } from "../platform/settings.js";
import { go, isEmbedded, slideParams, type Visit, visit } from "../platform/visit.js";
import { dismissAll, notify } from "../ui/notices.js";
import { explain, trouble } from "../words/explain.js";
import { words } from "../words/index.js";
import {
  type Choices,
  choiceParams,
  choicesIn,
  type Detour,
  detourIn,
  dialParams,
  setDials,
} from "./choices.js";
import { InputDocument } from "./input/document.js";
import { sourceIn } from "./input/source.js";
import { newDials, type Place, type Playback } from "./playback.js";

/** A longer input is kept with the history entry, because browsers cut or refuse long addresses. */
const LONGEST_IN_ADDRESS = { packed: 60_000, text: 250_000 };

/** Everything about a lesson that a link restores, kept in step with the address. */
export class Workspace {
  /** Each lesson's, as it was left. */
  static readonly latest = new Map<string, Workspace>();
  static readonly onShow = signal<Workspace | undefined>(undefined);

  readonly document: InputDocument;
  readonly choices;
  readonly dials = newDials();
  readonly isDrawing = signal(false);
  readonly isInputOpen = signal(false);
  /** Where the player is asked to go; `place` is where it is. */
  readonly destination = signal<Place>({ step: 0 });
  place: Place = { step: 0 };
  detour?: Detour;
  /** The step of the recording on show. */
  moment?: number;
  /** The question on show, as the `ask` of a link to it alone. */
  asked?: string;
  /** The step size and speed in a chapter, where they are not its own. */
  pace: Pick<Params, "atlevel" | "atspeed"> = {};
  /** The player on show in Watch, for the exports and a deck. */
  readonly playback = signal<Playback | undefined>(undefined);
  /** Counts the changes to `params`, not all of which are signals. */
  readonly revision = signal(0);
  readonly #attempt = signal<Attempt | undefined>(undefined);
  /** Once the user has gone elsewhere, the address is no longer ours to write. */
  #visit?: Visit;
  #dialled = "";

  constructor(readonly lesson: Lesson) {
    Workspace.latest.set(lesson.id, this);
    this.document = new InputDocument(lesson);
    this.choices = signal<Choices>({ mode: "watch", strategy: plainStrategy(lesson) });
    this.document.onChange = (isNewRun, isAccepted) => {
      if (isAccepted) {
        dismissAll("input");
        // An edit keeps the nodes where they were dragged to; an example is another graph.
        if (!("isOwn" in this.document.reading.peek().source)) this.dials.places.value = new Map();
        this.#attempt.value = attemptAt(this.#task);
        this.#goTo({ step: 0 });
      }
      this.remember(isNewRun ? "push" : "replace");
    };
    effect(() => {
      const dialled = JSON.stringify(dialParams(this.dials));
      if (dialled !== this.#dialled) untracked(() => this.remember("replace"));
      this.#dialled = dialled;
    });
  }

  open(opened: Visit): void {
    const { params } = opened;
    const isOpenEnded = !isEmbedded.peek() && !namesMoment(params);
    dismissAll("error");
    this.#visit = undefined;
    batch(() => {
      this.#openInput(opened, isOpenEnded);
      this.choices.value = choicesIn(params, this.lesson);
      setDials(this.dials, params, this.lesson);
      this.detour = detourIn(params);
      this.moment = wholeNumber(params.moment);
      this.pace = { atlevel: params.atlevel, atspeed: params.atspeed };
      this.isDrawing.value = false;
      this.#goTo({ step: wholeNumber(params.step) ?? 0, vstep: wholeNumber(params.vstep) });
      const named = opened.isResumed ? undefined : attemptIn(params);
      if (named && (params.seed || params.picks)) keepAttempt(this.#task, named);
      // A link that names a moment and no `ask` keeps the round of the lesson's own questions.
      const blank = this.choices.value.mode === "predict" ? { picks: [] } : undefined;
      this.#attempt.value =
        named ?? (isOpenEnded || opened.isResumed ? attemptAt(this.#task) : blank);
    });
    this.#dialled = JSON.stringify(dialParams(this.dials));
    this.#visit = opened;
    this.revision.value++;
    onLeave.settle = () => this.document.readTyped();
    // "The draft" will soon be another text, so the entry names this one.
    if (opened.isUnrecorded || isOpenEnded) this.remember("replace");
    if (Number(params.v) > LINK_VERSION)
      notify({ text: () => words().trouble.newer, tone: "error" });
  }

  /** Goes back to this lesson from another, in the mode given or else the one that it was in. */
  resume(mode: Mode = this.choices.peek().mode): void {
    const entry = this.#entry({ ...this.choices.peek(), mode });
    go({ ...entry, params: { ...entry.params, ...this.bookmark }, isResumed: true });
  }

  /** Stays at this moment, with no deck around it. */
  leaveDeck(): void {
    const entry = this.#entry(this.choices.peek());
    const outside = { deck: undefined, ready: undefined, slide: undefined };
    go({ ...entry, params: { ...entry.params, ...outside } });
  }

  /** The place in Learn, to come back to from another mode. */
  get bookmark(): Params {
    const { chapter, beat } = this.choices.peek();
    return { chapter, beat: beat?.toString() };
  }

  /** Another strategy starts from the beginning, unless a step is given. */
  choose(change: Partial<Choices>, step = "strategy" in change ? 0 : undefined): void {
    this.document.endRun();
    const before = JSON.stringify(this.params);
    batch(() => {
      this.choices.value = { ...this.choices.value, recording: undefined, ...change };
      if ("mode" in change) this.isDrawing.value = false;
      if ("chapter" in change) [this.detour, this.pace] = [undefined, {}];
      this.#goTo(
        step === undefined && !("vs" in change) ? this.place : { step: step ?? this.place.step },
      );
      this.#attempt.value = attemptAt(this.#task);
    });
    if ("mode" in change) scrollTo(0, 0);
    if (JSON.stringify(this.params) !== before) this.remember("push");
  }

  /** Moves within a chapter, or names the one on show. Neither makes a history entry. */
  turnTo(chapter: string, beat: number): void {
    batch(() => {
      this.choices.value = { ...this.choices.value, chapter, beat };
      this.detour = undefined;
      this.#goTo(this.place);
      this.#attempt.value = attemptAt(this.#task);
    });
    this.remember("move");
  }

  /** The chosen strategy, or in place of a mistake the one that it varies. */
  get rightStrategy(): string {
    return originalOf(this.lesson, this.choices.value.strategy);
  }

  /** The round or game on show. */
  get attempt(): Attempt | undefined {
    return this.#attempt.value;
  }

  /** Starting again is a `push`, so that Back takes it back. */
  attempted(attempt: Attempt, how: Recording = "replace"): void {
    this.#attempt.value = attempt;
    keepAttempt(this.#task, attempt);
    this.remember(how);
  }

  /** The parameters that restore all but the input. */
  get params(): Params {
    return this.#params(this.choices.peek());
  }

  /** The parameters that show anyone this moment. A chapter brings its own input. */
  get shared(): Params {
    const isInputOnShow = this.choices.peek().mode !== "learn";
    const input = isInputOnShow ? this.document.reading.peek().params : { case: undefined };
    return { ...this.params, ...input };
  }

  /** Has `note` keep each place that the player reaches, and records it. Gives the way to stop. */
  follow(playback: Playback, note: (place: Place) => void): () => void {
    let isOpening = true;
    return effect(() => {
      const place = playback.reached;
      if (!place) return;
      const how = playback.playing.value ? "passing" : "move";
      note(place);
      if (!isOpening) untracked(() => this.remember(how));
      isOpening = false;
    });
  }

  /** Writes the address. */
  remember(how: Recording): void {
    this.revision.value = this.revision.peek() + 1;
    if (visit.peek() !== this.#visit || isEmbedded.peek()) return;
    const entry = this.#entry(this.choices.peek());
    record({ ...entry, params: { ...entry.params, ...slideParams.peek() } }, how);
  }

  #params(choices: Choices): Params {
    const [index, attempt] = [this.document.caseIndex.peek(), this.#attempt.peek()];
    return {
      v: String(LINK_VERSION),
      ...choiceParams(choices, this.detour),
      ...(choices.mode === "learn" && this.pace),
      ...untracked(() => dialParams(this.dials)),
      ...(attempt ? attemptParams(attempt) : choices.mode === "predict" && { ask: ALL }),
      moment: choices.mode === "check" && choices.recording ? this.moment?.toString() : undefined,
      lang: this.#visit?.params.lang && language.peek(),
      case: index > 0 ? String(index + 1) : undefined,
      vstep: choices.vs && this.place.vstep?.toString(),
      step: String(this.place.step),
    };
  }

  #entry(choices: Choices): Entry {
    const reading = this.document.reading.peek();
    const text = "text" in reading.source ? reading.source.text : "";
    const fits =
      text.length <= LONGEST_IN_ADDRESS.text &&
      (reading.params.z ?? "").length <= LONGEST_IN_ADDRESS.packed;
    return {
      lesson: this.lesson.id,
      params: { ...this.#params(choices), ...(fits ? reading.params : { kept: "1" }) },
      kept: { input: fits ? undefined : text, draft: this.document.typed.peek() },
    };
  }

  /** Names what an attempt would be at. */
  get #task(): string {
    const { mode, chapter } = this.choices.peek();
    const { reading, caseIndex } = this.document;
    const parts = [this.lesson.id, mode, mode === "learn" && chapter];
    if (mode === "predict") parts.push(this.rightStrategy);
    if (mode === "predict" || mode === "play")
      parts.push(`${reading.peek().fingerprint}.${caseIndex.peek()}`);
    return parts.filter(Boolean).join(" ");
  }

  #goTo(place: Place): void {
    this.place = place;
    this.destination.value = { ...place };
  }

  #openInput({ params, kept, isCut }: Visit, isOpenEnded: boolean): void {
    const { document, lesson } = this;
    const draft = isOpenEnded ? document.drafts.latest : "";
    try {
      if (params.kept && kept?.input === undefined) throw trouble("keptElsewhere");
      const named = kept?.input === undefined ? sourceIn(params) : { text: kept.input };
      const source = named ?? (draft.trim() ? { text: draft } : firstExample(lesson));
      document.open(source, (wholeNumber(params.case) || 1) - 1, kept?.draft);
      if (isCut) throw trouble("cutLink");
    } catch (error) {
      document.error.value = undefined;
      notify({ text: () => explain(error), tone: "error" });
    }
  }
}

// From a source to its cases, its text and its part of a link, and back.

import type { Source } from "../../kit/lesson.js";
import { call } from "../../lib/engine.js";
import { type Case, generate, type Input, type LessonId, parse, print } from "../../lib/index.js";
import type { Params } from "../../platform/link.js";
import { trouble } from "../../words/explain.js";

/** Text whose percent-encoding is longer than this goes into a link compressed. */
const LONGEST_PLAIN = 1500;
/** How many seeds the engine tells apart. */
export const SEEDS = 2 ** 32;

export const recipeOf = (generator: string, size: number, seed: number): Source => ({
  recipe: `${generator}.${size}.${seed}`,
});

export function partsOf(recipe: string): [generator: string, size: number, seed: number] {
  const [, generator, size, seed] = /^([a-z-]+)\.(\d{1,9})\.(\d{1,10})$/.exec(recipe) ?? [];
  if (!generator || Number(seed) >= SEEDS) throw trouble("cutLink");
  return [generator, Number(size), Number(seed)];
}

// The browser's own digests are asynchronous, and absent over plain http.
function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** A source that has been read. */
export class Reading {
  readonly cases: Case[];
  #text: string | undefined;
  #params: Params | undefined;
  #fingerprint: string | undefined;

  /** Throws the reader's error. `known` spares reading a text that was just printed. */
  constructor(
    readonly lesson: LessonId,
    readonly source: Source,
    known?: Input,
  ) {
    const input = "recipe" in source ? generate(lesson, ...partsOf(source.recipe)) : known;
    this.#text = "text" in source ? source.text : undefined;
    this.cases = input ? [{ input, warnings: [], form: "rows" }] : parse(lesson, this.text);
  }

  get input(): Input {
    return (this.cases[0] as Case).input;
  }

  get text(): string {
    this.#text ??= print(this.lesson, this.input);
    return this.#text;
  }

  /** Tells this source from others, without holding it. */
  get fingerprint(): string {
    if ("recipe" in this.source) return this.source.recipe;
    const { text } = this.source;
    this.#fingerprint ??= `${text.length}.${fnv1a(text)}`;
    return this.#fingerprint;
  }

  get params(): Params {
    if ("recipe" in this.source) return { gen: this.source.recipe };
    const { text } = this.source;
    const isShort = () =>
      text.length < LONGEST_PLAIN && String(new URLSearchParams({ text })).length < LONGEST_PLAIN;
    this.#params ??= isShort() ? { input: text } : { z: call((engine) => engine.pack(text)) };
    return this.#params;
  }
}

/** The source that a link names, if any. Throws if its compressed text is damaged. */
export function sourceIn({ gen, z, input }: Params): Source | undefined {
  if (gen !== undefined) return { recipe: gen };
  if (z !== undefined) return { text: call((engine) => engine.unpack(z)) };
  return input === undefined ? undefined : { text: input };
}

/** What a lesson's `growth.ts` exports: how a solution is timed beside the lesson's own listing. */
export interface GrowthPlan {
  /** The strategy to compare with. */
  strategy: string;
  /** That strategy's listings, by path. */
  listings: Record<string, () => Promise<string>>;
  /** Each about twice the last, up to the judge's limit. */
  sizes: number[];
  /** What a size counts, if not what the lesson's generators count. */
  sizeUnit?: [english: string, korean: string];
  /** The judge's arguments for an input that takes much work. They are the same every time. */
  argumentsAt(size: number): unknown[];
}

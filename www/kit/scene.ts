import type {
  Input,
  Item,
  LessonId,
  Lessons,
  Run,
  Snapshot,
  StrategyId,
  View,
  ViewId,
} from "../lib/index.js";

export type Peek<L extends LessonId> = (request: Lessons[L]["request"]) => Lessons[L]["part"];

/** One moment of a run, with all that is needed to draw it and to word it. */
export interface Scene<L extends LessonId = LessonId> extends Snapshot<L> {
  input: Input<L>;
  strategy: string;
  views: View<L>[];
  items(view: ViewId<L>, from: number, to: number): Item[];
  peek: Peek<L>;
}

/** The scene at the run's position. */
export const sceneOf = (run: Run, input: Input, strategy: string): Scene => ({
  ...run.snapshot(),
  input,
  strategy,
  views: run.views(),
  items: (view, from, to) => run.items(view, from, to),
  peek: (request) => run.peek(request),
});

/** The view with this id, if the strategy holds it now. */
export const viewOf = <L extends LessonId>(scene: Scene<L>, id: ViewId<L>): View<L> | undefined =>
  scene.views.find((view) => view.id === id);

/** Words that some strategies have of their own. */
export type ByStrategy<L extends LessonId, Own> = Partial<Record<StrategyId<L>, Own>>;

export const ownOf = <L extends LessonId, Own>(table: ByStrategy<L, Own>, scene: Scene<L>) =>
  table[scene.strategy as StrategyId<L>];

import { useRef, useState } from "preact/hooks";
import { useOwned } from "../../kit/owned.js";
import type { GameTurns, Turn } from "../../kit/practice.js";
import { type Input, play } from "../../lib/index.js";
import type { Attempt } from "../../platform/attempt.js";
import type { Workspace } from "../../player/workspace.js";
import { Button } from "../../ui/controls.js";
import { useKeys } from "../../ui/keys.js";
import { Loaded } from "../../ui/Loaded.js";
import { words } from "../../words/index.js";
import { PromptCard } from "../PromptCard.js";
import { playWords } from "./words.js";

interface Props {
  workspace: Workspace;
  input: Input;
  /** Offered once the game is over. */
  onWatch?(): void;
}

/** What lasts only until the next move. */
interface Hand {
  held?: number;
  isHinted?: boolean;
}

const NO_MOVES: number[] = [];
const areMoves = (picks: Attempt["picks"]): picks is number[] =>
  picks.length > 0 && !picks.includes(null);

function InPlay({ workspace, input, onWatch, turns }: Props & { turns: GameTurns }) {
  const { lesson, attempt } = workspace;
  const [latest, setLatest] = useState<[Attempt, Hand]>();
  const hand = latest && latest[0] === attempt ? latest[1] : {};
  function setMoves(picks: number[], next: Hand = {}): void {
    const made = { picks };
    setLatest([made, next]);
    workspace.attempted(made);
  }
  const { opening = NO_MOVES } = turns;
  const moves = attempt && areMoves(attempt.picks) ? attempt.picks : opening;
  const game = useOwned(() => play(lesson.id, input, moves), [lesson, input, moves]);
  const shown = useRef<{ input: Input; view: Turn["view"]; before?: Turn["view"] }>({
    input,
    view: game.view,
  });
  if (shown.current.view !== game.view) {
    shown.current = {
      input,
      view: game.view,
      before: shown.current.input === input ? shown.current.view : undefined,
    };
  }

  const position = turns.turn({
    ...shown.current,
    last: moves.at(-1),
    peek: (request) => game.peek(request),
    moves: (area) => game.moves(area),
    isHinted: hand.isHinted ?? false,
    held: hand.held,
    hold: (held) => setMoves(legal, { ...hand, held }),
    move: (move) => setMoves([...legal, move]),
  });
  const { outcome } = position;
  const legal: number[] = outcome === "refused" ? moves.slice(0, -1) : moves;
  const isAtStart = legal.every((move, at) => move === opening[at]);
  const undo = () => setMoves(legal.slice(0, -1));
  useKeys({ "Ctrl+Z": undo });
  const text = playWords();
  const isOver = outcome === "won" || outcome === "over";
  // An input may leave nothing to do, and that is no win of the learner's.
  const isGiven = outcome === "won" && isAtStart;
  const prompt =
    outcome === "won"
      ? {
          picture: { ...position.picture, targets: undefined },
          text: `${isGiven ? text.given : "✓"} ${position.text}`,
        }
      : position;
  return (
    <div class="lanes" data-testid="game" data-outcome={isGiven ? "given" : outcome}>
      <PromptCard
        prompt={prompt}
        status={position.status}
        description={position.description}
        moment={game}
        tone={!outcome || isGiven ? undefined : outcome === "won" ? "good" : "bad"}
      >
        <Button disabled={isOver} onClick={() => setMoves(legal, { isHinted: true })}>
          {text.hint}
        </Button>
        <Button disabled={isAtStart} onClick={undo}>
          {words().undo}
        </Button>
        <Button disabled={isAtStart} onClick={() => workspace.attempted({ picks: [] }, "push")}>
          {text.restart}
        </Button>
        {isOver && onWatch && (
          <Button primary onClick={onWatch}>
            {text.watch}
          </Button>
        )}
      </PromptCard>
    </div>
  );
}

/** One input, solved by hand. */
export function Game(props: Props) {
  const load = props.workspace.lesson.play;
  if (!load) return null;
  return <Loaded load={load}>{({ default: turns }) => <InPlay {...props} turns={turns} />}</Loaded>;
}

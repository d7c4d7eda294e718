import type { GameTurns, Position, Questions, Turn } from "../../../kit/practice.js";
import { cellKey } from "../../../kit/stage/cells.js";
import { centreOf, type Picture } from "../../../kit/stage/picture.js";
import { place } from "../../../words/places.js";
import { type Board, blockersOf, type Tile, tilesLeft, tilesOf } from "../board.js";
import { boardPicture, type Look, tileSize } from "../draw.js";
import { words } from "../words.js";
import { practiceWords } from "./words.js";

const tilesNamed = (input: Board, ...letters: (string | undefined)[]): Tile[] =>
  tilesOf(input).filter(({ letter }) => letters.includes(letter));

/** A board whose tiles can be picked, or typed. */
function pickable(input: Board, look: Look, pick: (code: number) => void): Picture {
  const tiles = tilesLeft(input, look.gone);
  function type(key: string): boolean {
    const tile = tiles.find(({ letter }) => letter === key.toUpperCase());
    if (tile) pick(tile.letter.charCodeAt(0));
    return tile !== undefined;
  }
  return {
    ...boardPicture(input, look),
    targets: (lens) =>
      tiles.map((tile) => {
        const size = tileSize(lens, tile);
        const label = `${tile.letter}: ${place(tile)}`;
        return {
          key: cellKey(tile),
          ...centreOf(lens, tile),
          width: size,
          height: size,
          label,
          type,
          pick: () => type(tile.letter),
        };
      }),
  };
}

function comment({ input, view, isHinted }: Turn<"tiles">): Pick<Position, "text" | "outcome"> {
  const text = practiceWords();
  if (isHinted && view.hint) return { text: text.next(view.hint.letter) };
  if (view.hint && view.refusal)
    return { text: words().blocked(input, view.refusal), outcome: "refused" };
  if (view.hint) return { text: view.removed ? text.removed(view.removed.letter) : text.start };
  if (view.stuck.length > 0) return { text: text.impossible, outcome: "won" };
  if (view.slip) return { text: text.slip(...view.slip, String(view.best)), outcome: "over" };
  return { text: text.won(view.order), outcome: "won" };
}

const practice: Questions<"tiles"> & GameTurns<"tiles"> = {
  ask: ({ scene: { input, state }, answer }) => ({
    picture: {
      ...pickable(input, { gone: state.order }, answer),
      subject: tilesLeft(input, state.order),
    },
    text: practiceWords().ask,
    choices: [{ label: practiceWords().none, pick: () => answer() }],
  }),

  explain({ input, state }, { reason: { next, blocked, later } }) {
    const text = practiceWords();
    const sentences = [
      blocked && words().blocked(input, blocked),
      later && text.later(later),
      next ? text.next(next.letter) : text.stuck,
    ];
    const picture = boardPicture(input, {
      gone: state.order,
      free: next?.letter,
      joined: next,
      blocking: blocked && blockersOf(input, blocked),
    });
    // A pair's paths, and so whatever blocks them, lie within the box around its tiles.
    const subject = next
      ? tilesNamed(input, next.letter, blocked?.letter, later)
      : tilesLeft(input, state.order);
    return {
      picture: { ...picture, subject },
      text: sentences.filter(Boolean).join(" "),
    };
  },

  turn(turn) {
    const { input, view, before, isHinted } = turn;
    const hint = isHinted ? view.hint : undefined;
    const blocked = view.refusal && !isHinted ? [view.refusal] : view.stuck;
    const named = tilesNamed(input, hint?.letter, ...blocked.map(({ letter }) => letter));
    const look: Look = {
      gone: view.order,
      lifted:
        !isHinted && view.order.length > (before?.order.length ?? 0) ? view.removed : undefined,
      joined: hint,
      blocking: blocked.flatMap((pair) => blockersOf(input, pair)),
    };
    return {
      ...comment(turn),
      picture: {
        ...(view.hint ? pickable(input, look, turn.move) : boardPicture(input, look)),
        subject: named.length > 0 ? named : undefined,
        hinted: hint && named[0] && cellKey(named[0]),
      },
      status: practiceWords().order(view.order),
      description: words().board(input, view.order),
    };
  },
};

export default practice;

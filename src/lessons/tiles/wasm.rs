//! Boards, in and out.

use wasm_bindgen::prelude::*;

use super::in_play::InPlay;
use super::{Board, Tiles, TilesGame, Trail};
use crate::check::Referee;
use crate::grid::{MAX_SIDE, check_size};
use crate::input::Options;
use crate::wasm::Exposed;
use crate::wasm::convert::{bad_parameter, field, object, problem, size, strings, to_js};
use crate::wasm::practice::{ExposedGame, Quizzer, StartGame, start_game};
use crate::{Fault, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Lessons {
  tiles: LessonTypes<{
    input: { m?: number; n?: number; board: string[] };
    step: TilesStep;
    state: TilesSnapshot;
    request: { row: number; col: number; rows: number; cols: number; stride: number };
    part: Trail[];
    question: TilesQuestion;
    reason: TilesReason;
    play: TilesPlay;
  }>;
}
";

fn bad_board() -> Fault {
    bad_parameter("board", r#"["AB.", "*BA"]"#)
}

impl ExposedGame for TilesGame {}

impl Exposed for Tiles {
    const QUIZ: Option<Quizzer<Self>> = Some(Quizzer::NEW);
    const GAME: Option<StartGame<Self::Problem>> = Some(start_game::<_, TilesGame>);
    const REFEREE: Option<fn() -> Referee> = Some(Referee::of::<Self>);

    fn from_object(input: &JsValue, _: Options) -> Result<Board> {
        let check = |rows: &js_sys::Array| match rows.length() as usize {
            ..=MAX_SIDE => Ok(()),
            count => {
                check_size(count, rows.get(0).as_string().ok_or_else(bad_board)?.chars().count())
            }
        };
        Board::new(&strings(field(input, "board"), check, bad_board)?)
    }

    fn to_object(board: &Board) -> JsValue {
        let (m, n) = (board.grid().rows(), board.grid().cols());
        object(&[("m", m.into()), ("n", n.into()), ("board", to_js(&board.rows()))])
    }

    fn snapshot(state: &Self::Strategy) -> JsValue {
        to_js(&state.snapshot())
    }

    /// The trails along the given rows and columns. Of those that have turned, one in `stride`.
    fn peek(state: &Self::Strategy, request: &JsValue) -> JsValue {
        let [row, col, rows, cols, stride] =
            ["row", "col", "rows", "cols", "stride"].map(|key| size(request, key));
        let mut trails = state.trails();
        trails.retain(|&Trail { from, heading, turns, .. }| {
            let (line, first, count) =
                if heading.is_across() { (from.row, row, rows) } else { (from.col, col, cols) };
            let line = line as usize;
            (first..first.saturating_add(count)).contains(&line)
                && (turns == 0 || line.is_multiple_of(stride.max(1)))
        });
        to_js(&trails)
    }
}

/// For each letter on the board and each of its paths, the way to the first wall.
#[wasm_bindgen(unchecked_return_type = "[letter: string, walls: (Ray | undefined)[]][]")]
pub fn walls(input: &JsValue) -> Result<JsValue> {
    let board = InPlay::new(problem::<Tiles>(input, &JsValue::UNDEFINED)?.into());
    Ok(to_js(&board.left.iter().map(|letter| (letter, board.walls(letter))).collect::<Vec<_>>()))
}

//! Boards, in and out.

use wasm_bindgen::prelude::*;

use super::in_play::InPlay;
use super::{Board, Tiles, TilesGame};
use crate::check::Referee;
use crate::grid::{MAX_SIDE, check_size};
use crate::input::Options;
use crate::wasm::Exposed;
use crate::wasm::convert::{bad_parameter, field, object, problem, strings, to_js};
use crate::wasm::practice::{ExposedGame, Quizzer, StartGame, start_game};
use crate::{Fault, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
export interface Lessons {
  tiles: LessonTypes<{
    input: { m?: number; n?: number; board: string[] };
    step: TilesStep;
    state: TilesSnapshot;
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
}

/// For each letter on the board and each of its paths, the way to the first wall.
#[wasm_bindgen(unchecked_return_type = "[letter: string, walls: (Ray | undefined)[]][]")]
pub fn walls(input: &JsValue) -> Result<JsValue> {
    let board = InPlay::new(problem::<Tiles>(input, &JsValue::UNDEFINED)?.into());
    Ok(to_js(&board.left.iter().map(|letter| (letter, board.walls(letter))).collect::<Vec<_>>()))
}

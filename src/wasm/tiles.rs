//! Boards, in and out.

use wasm_bindgen::JsValue;

use super::Exposed;
use super::convert::{bad_parameter, field, object, strings, to_js};
use crate::Result;
use crate::grid::{MAX_SIDE, check_size};
use crate::input::Options;
use crate::tiles::{Board, Tiles, TilesGame};

impl Exposed for Tiles {
    type Game = TilesGame;

    fn from_object(input: &JsValue, _: Options) -> Result<Board> {
        let wrong = || bad_parameter("board", r#"["AB.", "*BA"]"#);
        let check = |rows| check_size(rows, rows.min(MAX_SIDE));
        Board::new(&strings(field(input, "board"), check, wrong)?)
    }

    fn to_object(board: &Board) -> JsValue {
        let (m, n) = (board.grid().rows(), board.grid().cols());
        object(&[("m", m.into()), ("n", n.into()), ("board", to_js(&board.rows()))])
    }

    fn snapshot(state: &Self::Strategy) -> JsValue {
        to_js(&state.snapshot())
    }
}

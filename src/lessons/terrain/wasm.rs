//! Land, in and out, and painting it into a canvas.

use js_sys::{Array, Int32Array, Uint8Array, Uint32Array};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::{Land, MAX_LAND, Patch, Survey, Terrain, TerrainGame, Window};
use crate::check::Referee;
use crate::grid::{Grid, MAX_SIDE, check_size, common_width};
use crate::input::Options;
use crate::wasm::Exposed;
use crate::wasm::convert::{self, bad_parameter, describe, field, object, size, to_js};
use crate::wasm::practice::{ExposedGame, Quizzer, StartGame, start_game};
use crate::{Fault, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A part of the land to paint at the top left of `context`. */
export interface LandRequest {
  context: CanvasRenderingContext2D;
  row: number;
  col: number;
  rows: number;
  cols: number;
  /** Paint every `stride`-th row and column. */
  stride: number;
  /** Pixels to a cell's side. */
  zoom: number;
  /** Tint joined regions alike. */
  byGroup: boolean;
  /** Return the cells' marks, and do not paint them. */
  close: boolean;
}

export interface Lessons {
  terrain: LessonTypes<{
    input: { land: number[][]; height?: number };
    step: TerrainStep;
    state: TerrainSnapshot;
    request: LandRequest;
    /** Flags: 1 a ladder to the right, 2 a ladder down, 4 waiting. */
    part: { regions: Uint32Array; flags: Uint8Array } | undefined;
    question: TerrainQuestion;
    reason: TerrainReason;
    play: TerrainPlay;
    move: Edge;
  }>;
}
";

impl Exposed for Terrain {
    const QUIZ: Option<Quizzer<Self>> = Some(Quizzer::NEW);
    const GAME: Option<StartGame<Self::Problem>> = Some(start_game::<_, TerrainGame>);
    const REFEREE: Option<fn() -> Referee> = Some(Referee::of::<Self>);

    fn from_object(input: &JsValue, options: Options) -> Result<Land> {
        // The library packs well-formed rows into `cells`; other rows are read one by one, to find
        // what is wrong with them.
        let grid = match field(input, "cells").dyn_into::<Int32Array>() {
            Ok(cells) => Grid::new(size(input, "cols"), cells.to_vec())?,
            Err(_) => read_rows(field(input, "land"))?,
        };
        let height = convert::height(&field(input, "height"))?.or(options.height);
        Land::from_grid(grid, height.ok_or(Fault::NoHeight)?)
    }

    fn to_object(land: &Land) -> JsValue {
        let row = |cells: &[i32]| Array::from(&Int32Array::from(cells));
        let rows: Array = land.grid().lines().map(row).collect();
        object(&[("land", rows.into()), ("height", land.height().into())])
    }

    fn snapshot(state: &Self::Strategy) -> JsValue {
        to_js(&state.snapshot())
    }

    fn peek(state: &Self::Strategy, request: &JsValue) -> JsValue {
        paint(state, request)
    }
}

impl ExposedGame for TerrainGame {
    fn peek(&self, request: &JsValue) -> JsValue {
        paint(self, request)
    }

    fn moves(&self, window: &JsValue) -> JsValue {
        let land = self.land();
        let edges = land.borders_in(window_of(window)).map(|border| land.edge(border));
        to_js(&edges.collect::<Vec<_>>())
    }
}

#[wasm_bindgen(js_name = maxLand)]
pub fn max_land() -> i32 {
    MAX_LAND
}

fn window_of(request: &JsValue) -> Window {
    let [row, col, rows, cols, stride] =
        ["row", "col", "rows", "cols", "stride"].map(|key| size(request, key));
    Window { row, col, rows, cols, stride }
}

fn read_rows(land: JsValue) -> Result<Grid<i32>> {
    let list = |value: JsValue| {
        value.dyn_into::<Array>().map_err(|_| bad_parameter("land", "[[1, 4], [5, 9]]"))
    };
    let land = list(land)?;
    check_size(land.length() as usize, MAX_SIDE.min(land.length() as usize))?;
    let rows = land.iter().map(list).collect::<std::result::Result<Vec<_>, _>>()?;
    let cols = common_width(&rows.iter().map(|row| row.length() as usize).collect::<Vec<_>>())?;
    let mut cells = Vec::new();
    for cell in rows.iter().flat_map(Array::iter) {
        let (row, column) = (cells.len() / cols + 1, cells.len() % cols + 1);
        let whole = cell.as_f64().filter(|at| at.fract() == 0.0 && at.abs() <= MAX_LAND.into());
        let wrong = || Fault::BadLand { found: describe(&cell), row, column };
        cells.push(whole.ok_or_else(wrong)? as i32);
    }
    Grid::new(cols, cells)
}

/// Paints a window of the land at the top left of `request.context`. A close view gets the cells'
/// regions and flags back, to draw their marks as shapes.
fn paint(survey: &dyn Survey, request: &JsValue) -> JsValue {
    let [close, by_group] = ["close", "byGroup"].map(|key| field(request, key).is_truthy());
    let patch = Patch::new(survey, window_of(request));
    let zoom = size(request, "zoom").clamp(1, 32);
    let pixels = patch.paint(survey, zoom, by_group, !close);
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), (patch.width * zoom) as u32);
    let context: CanvasRenderingContext2d = field(request, "context").unchecked_into();
    // Painting fails only for an empty window, which has nothing to show.
    if image.and_then(|image| context.put_image_data(&image, 0.0, 0.0)).is_err() || !close {
        return JsValue::UNDEFINED;
    }
    let regions = Uint32Array::from(patch.regions.as_slice());
    object(&[("regions", regions.into()), ("flags", Uint8Array::from(&patch.flags[..]).into())])
}

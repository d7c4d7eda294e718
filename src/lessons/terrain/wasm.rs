//! Land, in and out, and painting it into a canvas.

use js_sys::{Array, Int32Array, Uint8Array, Uint32Array};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::relief::CROWDED;
use super::roads::roads;
use super::{Border, Land, MAX_LAND, Patch, Survey, Terrain, TerrainGame, Window};
use crate::check::Referee;
use crate::engine::ledger::Ledger;
use crate::grid::{Grid, MAX_SIDE, check_size, common_width};
use crate::input::Options;
use crate::wasm::Exposed;
use crate::wasm::convert::{self, bad_parameter, describe, field, object, size, to_js};
use crate::wasm::practice::{ExposedGame, Quizzer, StartGame, start_game};
use crate::{Fault, Result};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A part of the land, to paint at the top left of `context` if that is given. */
export interface LandRequest {
  context?: CanvasRenderingContext2D;
  row: number;
  col: number;
  rows: number;
  cols: number;
  /** Paint every `stride`-th row and column. */
  stride: number;
  /** Pixels to a cell's side. */
  zoom: number;
  /** Give joined regions one hue. */
  byGroup: boolean;
  /** Return the cells' marks, and do not paint them. */
  close: boolean;
  /** In a view that is not close, return the spanning tree. */
  tree?: boolean;
}

/** The samples of a close view, in reading order. */
export interface LandCells {
  regions: Uint32Array;
  groups: Uint32Array;
  /** 1 a ladder to the right, 2 a ladder down, 4 waiting, 8 and 16 a free edge taken those ways. */
  flags: Uint8Array;
  /** Four times the cell's layer, plus the way of the step that reached it: right, down, left, up. */
  origins: Uint32Array;
  /** The region that the flood is in. */
  flooding?: number;
  /** While edges are being listed, those with a lower id have been. */
  listedBelow: number;
}

export interface LandTree {
  /** The ids of the ladders in view; absent where they are so many that they are painted. */
  ladders?: Uint32Array;
  /** The ways between ladders, as the first and last cell of each straight stretch. */
  roads?: Uint32Array;
}

export interface Lessons {
  terrain: LessonTypes<{
    input: { land: number[][]; height?: number };
    step: TerrainStep;
    state: TerrainSnapshot;
    request: LandRequest;
    part: (LandCells & LandTree) | undefined;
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

/// Past this many regions, hues go to the groups.
#[wasm_bindgen(js_name = crowdedLand)]
pub fn crowded_land() -> u32 {
    CROWDED
}

/// See [`Land::graph_text`].
#[wasm_bindgen(js_name = regionGraphText)]
pub fn region_graph_text(input: &JsValue) -> std::result::Result<String, JsValue> {
    Ok(Terrain::from_object(input, Options::default())?.graph_text()?)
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
    if land.length() as usize > MAX_SIDE {
        check_size(land.length() as usize, list(land.get(0))?.length() as usize)?;
    }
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

/// Paints a window of the land, and returns what is to be drawn over it as shapes.
fn paint(survey: &dyn Survey, request: &JsValue) -> JsValue {
    let [close, by_group, tree] =
        ["close", "byGroup", "tree"].map(|key| field(request, key).is_truthy());
    let patch = Patch::new(survey, window_of(request));
    let context: CanvasRenderingContext2d = field(request, "context").unchecked_into();
    if context.is_truthy() {
        let zoom = size(request, "zoom").clamp(1, 32);
        let pixels = patch.paint(survey, zoom, by_group, !close);
        let image =
            ImageData::new_with_u8_clamped_array(Clamped(&pixels), (patch.width * zoom) as u32);
        // Painting fails only for an empty window, which has nothing to show.
        if image.and_then(|image| context.put_image_data(&image, 0.0, 0.0)).is_err() {
            return JsValue::UNDEFINED;
        }
    }
    match (close, tree) {
        (true, _) => cells_of(survey, &patch),
        (_, true) => tree_of(survey, &patch),
        _ => JsValue::UNDEFINED,
    }
}

fn numbers(values: &[u32]) -> JsValue {
    Uint32Array::from(values).into()
}

fn cells_of(survey: &dyn Survey, patch: &Patch) -> JsValue {
    let (progress, Window { row, col, stride, .. }) = (survey.progress(), patch.window);
    let mut groups = patch.regions.clone();
    survey.replace_by_groups(&mut groups);
    let cells = (0..groups.len()).map(|sample| {
        let (row, col) = (row + sample / patch.width * stride, col + sample % patch.width * stride);
        row * survey.land().grid().cols() + col
    });
    let origin =
        |cell| progress.map.filter(|map| map.has(cell)).map_or(0, |map| map.origin(cell).0);
    let mut flags = patch.flags.clone();
    if let Some(taken) = progress.free_taken.map(Ledger::items) {
        let is_taken = |id| u8::from(taken.binary_search(&Border::new(0, id as u32)).is_ok());
        for (flag, cell) in flags.iter_mut().zip(cells.clone()) {
            *flag |= is_taken(2 * cell) << 3 | is_taken(2 * cell + 1) << 4;
        }
    }
    object(&[
        ("regions", numbers(&patch.regions)),
        ("groups", numbers(&groups)),
        ("flags", Uint8Array::from(&flags[..]).into()),
        ("origins", numbers(&cells.map(origin).collect::<Vec<_>>())),
        ("flooding", progress.flooding.into()),
        ("listedBelow", progress.listed_below.into()),
    ])
}

fn tree_of(survey: &dyn Survey, patch: &Patch) -> JsValue {
    let map = survey.progress().map.filter(|_| !survey.ladders().is_empty());
    let roads = map.filter(|_| survey.region_count() <= CROWDED).map(|map| roads(survey, map));
    object(&[
        ("ladders", patch.ladders(survey).map(|ids| numbers(&ids)).into()),
        ("roads", roads.map(|roads| numbers(roads.as_flattened())).into()),
    ])
}

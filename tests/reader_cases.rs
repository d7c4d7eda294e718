//! The shared cases, and sample files saved as people save them.

use chalkstep::input::{Case, Options, Readable, read_one};
use chalkstep::{Result, graph::Network, photo::Group, terrain::Land, tiles::Board};
use serde_json::Value;

fn board() -> Board {
    Board::new(&["EKKE", ".G*.", "..G."]).unwrap()
}

fn land() -> Land {
    Land::new(&[[3, 9, 9, 2], [3, 4, 15, 2], [8, 4, 15, 30], [8, 8, 1, 30]], 2).unwrap()
}

fn group() -> Group {
    Group::new("ACFJMNRT", &["J~M=1", "A~T>3"]).unwrap()
}

fn check<P: Readable + PartialEq + std::fmt::Debug>(case: &Value, problem: &P) {
    let height = case["options"]["height"].as_u64().map(|height| height as u32);
    let read: Result<Vec<Case<P>>> = P::read(case["text"].as_str().unwrap(), Options { height });
    if let Some(words) = case["error"].as_str() {
        let error = read.expect_err(words);
        assert!(error.to_string().contains(words) && error.place.is_some(), "{case}: {error}");
        return;
    }
    let cases = read.unwrap_or_else(|error| panic!("{case}: {error}"));
    assert_eq!((cases.len(), &cases[0].problem), (1, problem), "{case}");
    assert!(case["warns"].is_null() || !cases[0].warnings.is_empty(), "{case}");
    if let Some(expected) = &cases[0].expected {
        assert_eq!(serde_json::to_value(expected).unwrap(), case["answer"], "{case}");
    }
}

#[test]
fn shared_forms() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("shared/cases/forms.json")).unwrap();
    for case in &cases {
        match case["lesson"].as_str().unwrap() {
            "tiles" => check(case, &board()),
            "terrain" => check(case, &land()),
            _ if case["name"] == "own cast" => {
                check(case, &Group::new("WXYZ", &["W~X>0"]).unwrap());
            }
            _ => check(case, &group()),
        }
    }
}

fn check_samples<P: Readable + PartialEq + std::fmt::Debug>(lesson: &str, problem: &P) {
    let folder = format!("{}/tests/samples/{lesson}", env!("CARGO_MANIFEST_DIR"));
    let paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(paths.len() > 1);
    for path in paths {
        let text = std::fs::read_to_string(&path).unwrap();
        let read = read_one::<P>(&text, Options { height: Some(2) });
        assert_eq!(read.as_ref(), Ok(problem), "{}", path.display());
    }
}

#[test]
fn saved_files_read_as_clean_ones() {
    check_samples("tiles", &board());
    check_samples("terrain", &land());
    check_samples("photo", &group());
    let roads = [("서울", "부산", 400), ("New York", "서울", 11_000), ("부산", "007", 0)];
    check_samples("graph", &Network::new(&roads).unwrap());
}

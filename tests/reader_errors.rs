//! Bad text is refused with its cause and its place.

use chalkstep::input::{MAX_TEXT_BYTES, Options, Readable, read_one};
use chalkstep::{Error, Fault, Place, photo::Group, terrain::Land, tiles::Board};

fn refusal<P: Readable>(text: &str) -> Option<Error> {
    P::read(text, Options::default()).err()
}

fn code(error: &Error) -> String {
    serde_json::to_value(&error.fault).unwrap()["code"].as_str().unwrap().to_owned()
}

/// Each text marks the place of its error «like this».
fn check<P: Readable>(cases: &[(&str, &str)]) {
    let mut failures = Vec::new();
    for &(marked, expected) in cases {
        let text = marked.replace(['«', '»'], "");
        let found = refusal::<P>(&text).map(|error| {
            let Place { offset, length, .. } = error.place.unwrap();
            let mut units: Vec<u16> = text.encode_utf16().collect();
            units.insert(offset + length, '»' as u16);
            units.insert(offset, '«' as u16);
            (String::from_utf16(&units).unwrap(), code(&error))
        });
        if found != Some((marked.to_owned(), expected.to_owned())) {
            failures.push(format!("{marked:?} {expected}\n    {found:?}"));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn boards() {
    check::<Board>(&[
        ("EKKE\n«.G*»\n..G.", "uneven-row"),
        ("\u{FEFF}EKKE\r\n.G*«Ｅ»\r\n..G.", "third-tile"),
        ("[\"A«B»\", \".A\"]", "lone-tile"),
        ("A . A\n. «?» .", "bad-cell"),
        ("A.A\n.«가».", "bad-cell"),
        ("A.A\n«0»00", "bad-cell"),
        ("A.A\n«?»??\nB.B", "bad-cell"),
        ("A.A\n«#»..\nB.B", "bad-cell"),
        ("A . A\n«#» . .", "bad-cell"),
        ("A,,«A»\n.,.,.", "empty-cell"),
        ("A\t\n\t«A»", "empty-cell"),
        ("[\"AA\", \"«»\"]", "uneven-row"),
        ("[\"AA\", «\"»..]", "unmatched"),
        ("«[»\"AA\", \"..\"", "unmatched"),
        ("board = «[]»", "empty-grid"),
        ("«3 4»", "no-data"),
        ("solution(3, 2, «[\"AA\"] + [\"..\"] * 2»)", "computed"),
    ]);
}

#[test]
fn terrains() {
    check::<Land>(&[
        ("[[1, «2.5»], [3, 4]], 1", "bad-land"),
        ("[[1, «1e3»], [3, 4]], 1", "bad-land"),
        ("[[1, «1.000»], [3, 4]], 1", "bad-land"),
        ("[[1, «1000001»]], 1", "bad-land"),
        ("[[1, 2], [3, «...»]], 1", "bad-land"),
        ("[[1, 2], [3, «[4]»]], 1", "bad-land"),
        ("h=1\n\"«1,000»\";2\n3;4", "bad-land"),
        ("h=1\n«#DIV/0!»,2,3\n4,5,6", "bad-land"),
        ("h=1\n1,2,3\n«#N/A»,5,6\n7,8,9", "bad-land"),
        ("h=1\n\"1\",\"\",\"«3»\"\n4,5,6", "empty-cell"),
        ("h=1\n7 2\n«x» 4\n5 6", "bad-land"),
        ("h=1\n7,2\n«x»,y\n5,6", "bad-land"),
        ("[[«1,000»,2], [3,000,4]], 1", "ambiguous-number"),
        ("[[«1,200», 2], [3,400, 4]], 1", "ambiguous-number"),
        ("h=1\n«1,5;2»,5\n3,5;4,5", "mixed-separators"),
        ("h=1\n«1 200;3» 400", "mixed-separators"),
        ("h=1\n1,,«3»\n4,5,6", "empty-cell"),
        ("h=1\n,«2»\n4,", "empty-cell"),
        ("[[1,,«3»], [4,,6]], 1", "empty-cell"),
        ("h=1\n«2 2»\n1 2\n3 4", "maybe-size-line"),
        ("h=1\n«1 2 3»\n1 2 3 4\n5 6 7 8", "uneven-row"),
        ("[[1, 2], [«3»], [4, 5]], 1", "uneven-row"),
        ("land = «[[1, 2]]» * 4\nheight = 3", "computed"),
        ("land = 4 * «[[1, 2]]»\nheight = 3", "computed"),
        ("[[10 «//» 2]], 3", "bad-land"),
        ("«[[1, 2]]»", "no-height"),
        ("[[1, 2]], «-1»", "bad-height"),
        ("[[1, 2]], «1,000»", "bad-height"),
        ("height = «2,5»\n1 2", "bad-height"),
        ("land = [[1, 2]]\nheight = «7 // 2»", "bad-height"),
        ("height = «1 + 2»\nland = [[1, 2]]", "bad-height"),
        ("solution([[1, 2]], «k»)", "bad-height"),
        ("solution«(»[[1, 2]], 1", "unmatched"),
        ("f(a): x «(»y {z}", "unmatched"),
        ("height = «1 if» a else 3\nland = [[1, 2]]", "bad-height"),
        ("«{»\"land\": [[1, 2]], \"height\": 1", "unmatched"),
        ("int[][] land = «{»{1, 2}, {3, 4}", "unmatched"),
        ("int[][] land = «{»{1, 2}, {3, 4};\nint height = 1;", "unmatched"),
    ]);
}

#[test]
fn conditions() {
    check::<Group>(&[
        ("J~M=1\n«A~Q&gt;3»", "stranger"),
        ("«J ~ M >= 1»", "bad-operator"),
        ("«J~M≥1»", "bad-operator"),
        ("«J~M==1»", "bad-operator"),
        ("«J~M=-1»", "bad-gap"),
        ("[\"«J~M=1 2»\"]", "bad-gap"),
        ("J~M=1\n«A-T>3»", "bad-condition"),
        ("J~M=1\n«A~T»", "bad-condition"),
        ("[\"J~M=1\", \"«hello»\"]", "bad-condition"),
        ("people = «A B A»\nA~B=0", "bad-cast"),
        ("solution(100, «[\"A~C=0\"]*100»)", "computed"),
        ("«hello»", "no-data"),
        ("«people = AB\nA B 0»", "no-data"),
    ]);
}

#[test]
fn what_looks_like_data_is_read_or_refused() {
    check::<Land>(&[
        ("[[1, 2]], 3, 15, «99»", "unread"),
        ("solution([[1, 2]], 1, «2», 3)", "unread"),
        ("height = 1\n[[1, 2]], «3»", "unread"),
        ("land = [[1, 2]]\nheight = 3\nheight = «5»", "unread"),
        ("land\theight\tresult\n[[1, 2]]\t\t«15»", "unread"),
        ("land\theight\n[[1, 2]]\t3\n«[[l, O]]»\t3", "unread"),
        ("[[1, 2]], 3\n«1 2 3»\n4 5 6", "unread"),
        ("h=1\n1 4\n«5 9 (bottom)»", "unread"),
        ("h=1\n«[철수] [오후 3:21] 1 4»\n5 9", "unread"),
        ("h=1\n1 4\n5 9\n예제 출력\n«15»", "unread"),
        ("4 1\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n«15»", "unread"),
        ("grid = [[1, 2]]\n«k = 3»", "unread"),
        ("{\"land\": [[1, 2]], «\"limit\": 2»}", "unread"),
        ("height는 1 이상이다.\n«[[1, 2]]»", "no-height"),
        ("«[[1, 2]]» has 1 row", "no-height"),
        ("h=1\n1 4\n«...»\n5 9", "bad-land"),
        ("h=1\n1\t4\n«#»\t5", "bad-land"),
        ("h=1\n1 4 8\n«5 9 ? (unknown)»\n1 2 3", "unread"),
        ("h=1\n1\t«####»\n5\t9", "bad-land"),
        ("h=1\n«####»\t####\n5\t9", "bad-land"),
    ]);
    check::<Board>(&[
        ("[\"AB\", \"AB\"]\n«C.C»", "unread"),
        ("EKKE\n«.G*. (wall)»\n..G.", "unread"),
        ("«[철수] [오후 3:21] EKKE»\n.G*.\n..G.", "unread"),
    ]);
    check::<Group>(&[
        ("[\"J~M=1\"]\n«C~F=0»", "unread"),
        ("«names = 'JMC'»\ndata = ['J~M=1']", "unread"),
        ("data = [\"J~M=1\"]\nand also «C~F=0»", "unread"),
        ("{\"data\": [\"J~M=1\"], \"more\": «[\"A~T>3\"]»}", "unread"),
        ("1, [\"J~M=1\"]\n2, «[\"JM\", \"AT\"]»", "unread"),
        ("solution(1, [\"A~C=0\"], \"«ACF»\")", "unread"),
        ("«members: A C F»\nA~C=0", "unread"),
        ("«names = [\"A\", \"C\", \"F\"]»\ndata = [\"A~C=0\"]", "unread"),
        ("«(1) J~M=1»\n(2) A~T>3", "unread"),
    ]);
}

#[test]
fn data_is_written_out_in_full() {
    check::<Land>(&[
        ("land = [[1, 2]]\n«land[0][1] = 7»\nsolution(land, 3)", "computed"),
        ("land = [[1, 2]]\n«land.append([7])»\nheight = 3", "computed"),
        ("land = [[1, 2]]\n«land = [r[::-1] for r in land]»\nsolution(land, 3)", "computed"),
        ("land = [[1, 2]]\nheight = 3\nsolution(«land[::-1]», 5)", "computed"),
        ("solution(«transpose([[1, 2]])», 3)", "computed"),
        ("solution(«[[1] * 2, [9] * 2]», 3)", "computed"),
        ("solution(«{vector<int>(2, 1), vector<int>(2, 9)}», 3)", "computed"),
        ("a = [1, 4]\nb = [5, 9]\nsolution(«[b, a]», 3)", "computed"),
        ("k = 2\n«k» += 1\nsolution([[1, 2]], k)", "bad-height"),
        ("solution([[1, 2]], «Math.max(1, 3)»)", "bad-height"),
    ]);
    check::<Board>(&[("r = \"AB\"\nsolution(2, 2, «[r, r]»)", "computed")]);
    check::<Group>(&[
        ("a = [\"J~M=1\"]\nb = [\"A~T>3\"]\nsolution(2, «a + b»)", "computed"),
        ("data = [\"J~M=1\"]\n«data.add(\"A~T>3\")»", "computed"),
    ]);
}

#[test]
fn the_typo_is_named_and_not_its_victim() {
    check::<Land>(&[
        ("land = [[1, 2]]\n«hieght = 3»", "unread"),
        ("height = 3\n1 2\n\n«heigth = 5»\n3 4", "unread"),
        ("h=1\n«l» 4\n5 9", "bad-land"),
        ("h=1\n«N/A»,4\n5,9", "bad-land"),
    ]);
    check::<Board>(&[
        ("«ㄷ»ㅏㅏE\n.G*.\n..G.", "bad-cell"),
        ("E«1»1E\n.G*.\n..G.", "bad-cell"),
        ("[«\"»AB, \"AB\", \"..\"]", "unmatched"),
    ]);
    check::<Group>(&[
        ("J~M=1\n«A=T>3»", "unread"),
        ("«ㅓ~M=1»\nA~T>3", "unread"),
        ("«peple = ACF»\nA~C=0", "unread"),
        ("J~M=1\n«A^T>3»", "bad-condition"),
    ]);
    for (text, expected, suspects) in [
        ("AB\nAC", "lone-tile", "at C (2,2)."),
        ("AA\nBA", "third-tile", "at A (1,1), A (1,2), B (2,1)."),
    ] {
        let error = refusal::<Board>(text).unwrap();
        assert_eq!(code(&error), expected);
        assert!(error.fault.to_string().ends_with(suspects), "{error}");
    }
}

#[test]
fn the_figures_of_an_error_are_true() {
    for (rows, cols) in [(1001, 1), (1500, 3), (2, 1001), (1002, 1003)] {
        let expected = Fault::GridTooLarge { rows, cols, limit: 1000 };
        let text = |cell: &str| format!("{}\n", cell.repeat(cols)).repeat(rows);
        assert_eq!(refusal::<Board>(&text(".")).unwrap().fault, expected);
        assert_eq!(refusal::<Land>(&text("7 ")).unwrap().fault, expected);
    }
    // A case that is declared and then called counts once.
    let cases = Land::read(&"land = [[1]]\nsolution(land, 1)\n".repeat(1000), Options::default());
    assert_eq!(cases.unwrap().len(), 1000);
    let tall = read_one::<Land>("[[1]], 5000000000", Options::default());
    assert_eq!(tall.unwrap().height(), u32::MAX);
}

#[test]
fn a_place_counts_as_a_text_box_does() {
    let error = refusal::<Land>("// 😀\r\n/*😀*/ [[1, x]], 1").unwrap();
    assert_eq!(error.place, Some(Place { line: 2, column: 13, offset: 19, length: 1 }));
}

#[test]
fn one_case_is_asked_for() {
    let error = read_one::<Land>("[[1]], 1\n[[2]], 1", Options::default()).unwrap_err();
    assert_eq!(error.fault, Fault::SeveralCases { count: 2 });
}

#[test]
fn limits_hold() {
    let calls = format!("a = [[{}]]\n{}", "1, ".repeat(1000), "solution(a, 1)\n".repeat(1001));
    for (text, expected) in [
        (" ".repeat(MAX_TEXT_BYTES + 1), "text-too-long"),
        ("[".repeat(1 << 20), "too-deep"),
        ("1 ".repeat(3 << 20), "too-many-values"),
        ("&".repeat(3 << 20), "too-many-values"),
        ("#\n".repeat(3 << 20), "too-many-values"),
        ("1 ".repeat(1001), "grid-too-large"),
        ("1 2\n".repeat(1001), "grid-too-large"),
        ("[[1]], 1\n".repeat(1001), "too-many-cases"),
        (calls, "too-many-cases"),
    ] {
        assert_eq!(code(&refusal::<Land>(&text).unwrap()), expected);
    }
    assert_eq!(code(&refusal::<Board>(&".\n".repeat(1001)).unwrap()), "grid-too-large");
    assert_eq!(code(&refusal::<Group>(&"A~".repeat(1000)).unwrap()), "bad-condition");
    assert_eq!(code(&refusal::<Group>(&"A~C=0\n".repeat(1001)).unwrap()), "too-many-conditions");
}

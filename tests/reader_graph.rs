//! A graph is read in each of its forms, and bad text is refused with its cause and its place.

use chalkstep::graph::{MAX_EDGES, MAX_NODES, Network};
use chalkstep::input::{Case, Form, Options, Readable, Syntax, read_one};
use chalkstep::{Answer, Fault};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const SYNTAXES: [Syntax; 6] =
    [Syntax::Plain, Syntax::Json, Syntax::Java, Syntax::Cpp, Syntax::Python, Syntax::JavaScript];
/// Any few of these, joined, make a name.
const PIECES: &str = "A¦a¦n¦u¦1¦0¦007¦1.0¦-¦->¦'¦\\¦\\n¦\\u003c¦,¦, ¦;¦|¦ A¦#¦ # 1¦//¦/*¦*/¦<b>¦<br>¦<td a=¦>¦&¦&gt;¦&#65;¦\
    =¦:¦(¦)¦a[¦]¦a{¦}¦.¦*¦서울¦😀¦→¦edges¦answer¦weight¦from¦new¦def f():¦input()¦solution(¦sep=;¦출력 〉¦null";

fn case(text: &str) -> Case<Network> {
    let mut cases =
        Network::read(text, Options::default()).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(cases.len(), 1, "{text}");
    cases.remove(0)
}

fn check_forms(edges: &[(&str, &str, u32)], texts: &[&str]) {
    for text in texts {
        let Case { problem, warnings, .. } = case(text);
        assert_eq!((problem, warnings), (Network::new(edges).unwrap(), vec![]), "{text}");
    }
}

fn round_trip(network: &Network) {
    for text in SYNTAXES.map(|syntax| network.print(syntax)) {
        let Case { problem, expected, warnings, .. } = case(&text);
        assert_eq!((&problem, expected, warnings), (network, None, vec![]), "{text}");
    }
}

#[test]
fn named_nodes() {
    check_forms(
        &[("A", "B", 4), ("B", "C", 1200)],
        &[
            "A B 4\nB C 1200",
            "  A\t\tB\t4\nB  C 1,200\n\n",
            "A-B 4\nB–C 1200",
            "A - B: 4\nB -- C = 1200",
            "A B: 4\nB C:1200",
            "- A B 4\n- B C 1200",
            "1. A B 4\n2. B C 1200",
            "# roads\nedges:\nA B 4 # short\n// C D 9\nＢ C 1200",
            "3 2\nA B 4\nB C 1200",
            "A,B,4\nB, C, 1200",
            "\u{FEFF}from,to,weight\r\nA,B,4,,\r\n\"B\",\"C\",\"1,200\"\r\n,,\r\n",
            "Source;Target;Cost\nA;B;4\nB;C;1200",
            "출발\t도착\t비용\nA\tB\t4\nB\tC\t1200",
            "u v w\nA B 4\nB C 1200",
            "weight,from,to\n4,A,B\n1200,B,C",
            "| **from** | **to** | **km** |\n|---|---|--:|\n| A | B | 4 |\n| B | C | 1,200 |",
            "('A', 'B', 4),\n('B', 'C', 1200),",
            r#"[["A","B",4],["B","C",1200]]"#,
            r#""[[\"A\",\"B\",4],[\"B\",\"C\",1200]]""#,
            r#"{"nodes": ["A", "B", "C"], "edges": [["A", "B", 4], ["B", "C", 1200]]}"#,
            "Test case 1\nedges = [\n  ('A', 'B', 4),  # short\n  ('B', 'C', 1_200),\n]",
            "[[A, B, 4], [B, C, 1200]]",
            r#"var roads = List.of(List.of("A", "B", 4), List.of("B", "C", 1200));"#,
        ],
    );
}

#[test]
fn numbered_nodes() {
    check_forms(
        &[("1", "2", 1), ("2", "3", 2), ("1", "3", 3)],
        &[
            "1 2 1\n2 3 2\n1 3 3",
            "3 3\n1 2 1\n2 3 2\n1 3 3",
            "3\n3\n1 2 1\n2 3 2\n1 3 3",
            "3,3,\nfrom,to,weight\n1,2,1\n2.0,3.0,2.0\n1,3,3",
            "1-2 1\n2-3 2\n1-3 3",
            "[1, 2, 1]\n[2, 3, 2]\n[1, 3, 3]",
            r#"[[1, "2", 1], [2, 3, 2], ["1", 3, 3]]"#,
            "[(1,2,1), (2,3,2), (1,3,3)]",
            "int n = 3, m = 3;\nint[][] costs = {{1,2,1},{2,3,2},{1,3,3}};",
            "vector<vector<int>> edges{{1,2,1},{2,3,2},{1,3,3}};",
            "def solution(n, costs):\n    return 0\nprint(solution(3, [[1,2,1],[2,3,2],[1,3,3]]))",
        ],
    );
    check_forms(&[], &["[]", "edges = []", r#"{"edges": []}"#, "from,to,weight", "0 0", "1 0"]);
    check_forms(&[("1", "1", 5), ("1", "2", 0), ("2", "1", 0)], &["1 1 5\n1 2 0\n2 1 0"]);
}

#[test]
fn any_word_is_a_name() {
    let words =
        "a A n m data edges answer int new E V def input from weight 정답 서울 007 7 A' C++";
    let names: Vec<&str> = words.split(' ').collect();
    let pairs = names.iter().flat_map(|&from| names.iter().map(move |&to| (from, to, 4)));
    for edge @ (from, to, _) in pairs {
        check_forms(&[edge], &[&format!("{from} {to} 4"), &format!("{from},{to},4")]);
    }
    check_forms(
        &[("New York", "Seoul (ICN)", 4), ("Winston-Salem", "O'Hare", 2)],
        &[
            "New York,Seoul (ICN),4\nWinston-Salem,O'Hare,2",
            "New York\tSeoul (ICN)\t4\nWinston-Salem\tO’Hare\t2",
            "\"New York\" 'Seoul (ICN)' 4\nWinston-Salem O'Hare 2",
        ],
    );
}

#[test]
fn expected_answers() {
    for (text, form) in [
        ("A B 7\nanswer: 7", Form::Rows),
        ("A,B,7\n정답 = 7", Form::Cells),
        (r#"{"edges": [["A", "B", 7]], "answer": 7}"#, Form::Json),
        ("2, [[0, 1, 7]], 7", Form::Arguments),
        ("n\tcosts\treturn\n2\t[[0,1,7]]\t7", Form::Table),
        ("assertEquals(7, solution(2, new int[][]{{0, 1, 7}}));", Form::Code),
        ("입력값 〉 2, [[0, 1, 7]]\n기댓값 〉 7", Form::JudgeOutput),
    ] {
        let case = case(text);
        let read = (case.problem.links().len(), case.expected, case.form, case.warnings);
        assert_eq!(read, (1, Some(Answer::Number(7)), form, vec![]), "{text}");
    }
}

#[test]
fn warnings() {
    let size = |name, stated, actual| json!({"code": "wrong-size", "name": name, "stated": stated, "actual": actual});
    let lone = json!({"code": "lone-nodes", "stated": "5", "actual": 3});
    let skipped = |found| json!({"code": "skipped", "found": found});
    for (text, warning) in [
        ("5 2\n1 2 1\n2 3 2", lone.clone()),
        ("solution(5, [[1, 2, 1], [2, 3, 2]])", lone),
        ("3 3\nA B 1\nB C 2", size("E", "3", 2)),
        ("3\n9\n1 2 1\n2 3 2", size("E", "9", 2)),
        ("2\n2\n1 2 1\n2 3 2", size("V", "2", 3)),
        ("3\n1 2 1\n2 3 2", skipped("3")),
        ("My roads\nfrom,to,weight\nA,B,1\nB,C,2", skipped("My roads")),
        ("Seoul Busan time\nA B 1\nB C 2", skipped("Seoul Busan time")),
    ] {
        let case = case(text);
        assert_eq!((case.problem.links().len(), json!(case.warnings)), (2, json!([warning])));
    }
    let joined = json!([{"code": "joined", "found": "C D 3"}]);
    assert_eq!(json!(case("A B 1\nB C 2\n\nC D 3").warnings), joined);
}

#[test]
fn errors_have_their_place() {
    // Each text marks the place of its error «like this».
    for (marked, code) in [
        ("«A B»\nB C 2", "no-weight"),
        ("A B 4\n«B C»\nC D 1", "no-weight"),
        ("A B 4\r\n«서울 부산»", "no-weight"),
        ("1 2 4\n«2 3»", "no-weight"),
        ("from,to,weight\n«A,B»,\nB,C,2", "no-weight"),
        (r#"[[«"A","B"»],["B","C",2]]"#, "no-weight"),
        ("«08:00 09:30»", "no-weight"),
        ("«1 2»\n2 3 4", "bad-counts"),
        ("«3 1»\n1 2 5\n2 3 4", "bad-counts"),
        ("«9»\n1 2 5\n2 3 4", "bad-counts"),
        ("A B «x»\nB C 2", "bad-weight"),
        ("A B «w»\nB C 2", "bad-weight"),
        ("start end «x»\nB C 2", "bad-weight"),
        ("A B 4\nB C «-2»", "bad-weight"),
        ("A-B «-2»", "bad-weight"),
        ("A B «2.5»", "bad-weight"),
        ("A B «2,5»", "bad-weight"),
        ("A;B;«1,000»", "bad-weight"),
        ("A B «1000001»", "bad-weight"),
        ("A B «2,000,000»", "bad-weight"),
        ("A B «99999999999999999999»", "bad-weight"),
        ("A,B,«#N/A»", "bad-weight"),
        ("[[1, 2, 3],\n [2, 3, «0.5»]]", "bad-weight"),
        ("[[1, 2, «null»]]", "bad-weight"),
        ("A B 4\n«B C 2 9»", "bad-edge"),
        ("«A,B,4,5»", "bad-edge"),
        ("«A,,4»", "bad-edge"),
        ("«A ? 4»", "bad-edge"),
        ("«Roads»\nA B 4", "bad-edge"),
        ("A B 4\n«7»", "bad-edge"),
        ("A B 4\n«Winston-Salem 4»", "bad-edge"),
        ("New York,Boston,4\n«New York 5»", "bad-edge"),
        ("[[1, 2, 3], «[]»]", "bad-edge"),
        ("[[1, 2, 3], [«None, 2, 3»]]", "bad-edge"),
        ("[[«1, 2, 3, 4»]]", "bad-edge"),
        ("[[«New York, 4»]]", "bad-edge"),
        ("«A -> B 4»", "directed-edge"),
        ("«A->B 4»", "directed-edge"),
        ("«A <- B 4»", "directed-edge"),
        ("«A → B: 4»", "directed-edge"),
        ("A-B 4\n«A-B-C 2»", "mixed-separators"),
        ("«A, B, 4»\nB C 2\nC D 3", "mixed-separators"),
        ("«A - 4»", "mixed-separators"),
        ("«A: B 4»", "mixed-separators"),
        ("«(A, B), 4»", "mixed-separators"),
        ("A,\"«say \"\"hi\"\"»\",4", "bad-name"),
        ("[[\"A\", \"«B »\", 4]]", "bad-name"),
        ("«\"»A B 4", "unmatched"),
        ("«[»[1, 2, 3]", "unmatched"),
        ("«#1 #2 4»\nA B 3", "unread"),
        ("A,B,3\n«###,B,4»", "unread"),
        ("[]\n«서울 부산 400»", "unread"),
        ("[[1, 2, 3]]\n«New York,Boston,4»", "unread"),
        ("[[1, 2, 3]], «[2, 3, 4]»", "unread"),
        ("edges = «[[1, 2, 3]]» * 2", "computed"),
        ("«def solution(n, costs):\n    return 0»", "is-solution"),
        ("«n = 4»", "no-data"),
    ] {
        let (before, rest) = marked.split_once('«').unwrap();
        let text = marked.replace(['«', '»'], "");
        let error = Network::read(&text, Options::default()).expect_err(marked);
        let place = error.place.unwrap();
        let (line, column) = (before.split('\n').count(), before.rsplit('\n').next().unwrap());
        let length = rest.split_once('»').unwrap().0.chars().count();
        assert_eq!(
            (&json!(error.fault)["code"], place.line, place.column, place.length),
            (&json!(code), line, column.chars().count() + 1, length),
            "{marked}"
        );
    }
}

#[test]
fn names_that_cannot_be_written_are_refused() {
    for name in ["", " A", "A ", "a\"b", "a\nb", "a`b", "[a]", "Ａ", "a–b", &"a".repeat(65)] {
        let fault = Network::new(&[("A", "B", 1), ("B", name, 1)]).unwrap_err().fault;
        assert!(matches!(fault, Fault::BadName { edge: 2, .. }), "{name}");
    }
    round_trip(&Network::new(&[("가".repeat(64), "a".repeat(64), 1)]).unwrap());
}

#[test]
fn declarations_suit_their_language() {
    let named = Network::new(&[("New York", "007", 4)]).unwrap();
    assert_eq!(
        SYNTAXES.map(|syntax| named.print(syntax)),
        [
            "\"New York\" 007 4",
            "{\n  \"edges\": [\n    [\"New York\", \"007\", 4]\n  ]\n}",
            "Object[][] edges = {\n    {\"New York\", \"007\", 4}\n};",
            "vector<tuple<string, string, int>> edges = {\n    {\"New York\", \"007\", 4}\n};",
            "edges = [\n    [\"New York\", \"007\", 4]\n]",
            "const edges = [\n    [\"New York\", \"007\", 4]\n];",
        ]
    );
    let numbered = Network::new(&[("0", "1", 4)]).unwrap();
    assert_eq!(numbered.print(Syntax::Java), "int[][] edges = {\n    {0, 1, 4}\n};");
}

#[test]
fn the_limits_are_exact() {
    let edge = |id: usize| (format!("역{}", id % MAX_NODES), format!("역{}", id / 10), id as u32);
    let network = Network::new(&(0..MAX_EDGES).map(edge).collect::<Vec<_>>()).unwrap();
    assert_eq!(network.names().len(), MAX_NODES);
    let (plain, json) = (network.print(Syntax::Plain), network.print(Syntax::Json));
    let counted = format!("{MAX_NODES} {MAX_EDGES}\n{plain}");
    let cells = format!("from,to,weight\r\n{}", plain.replace(' ', ",").replace('\n', "\r\n"));
    for text in SYNTAXES.map(|syntax| network.print(syntax)).iter().chain([&counted, &cells]) {
        assert!(read_one(text, Options::default()).as_ref() == Ok(&network), "{text:.40}");
    }
    let refusal = |text: &str| {
        let error = Network::read(text, Options::default()).err().unwrap();
        (error.fault, error.place.unwrap().line)
    };
    let edges = Fault::TooManyEdges { count: MAX_EDGES + 1, limit: MAX_EDGES };
    assert_eq!(refusal(&format!("역1 역2 3\n{plain}")), (edges.clone(), MAX_EDGES + 1));
    assert_eq!(refusal(&json.replacen('[', "[[1, 2, 3],", 1)), (edges, MAX_EDGES + 2));
    let nodes = Fault::TooManyNodes { edge: MAX_NODES, limit: MAX_NODES };
    assert_eq!(refusal(&plain.replacen("역0", "A", 1)), (nodes, MAX_NODES));
}

#[test]
fn only_a_plain_graph_resembles_one() {
    for text in ["A B 4", "서울,부산,400", "A-B 4", "from,to,weight\n1,2,3", "edges = [[1, 2, 3]]"]
    {
        assert!(Network::resembles(text), "{text}");
    }
    for text in ["1 2 3\n4 5 6\n7 8 9", "[[1, 2, 3], [4, 5, 6]], 3", "A B A\nB . .", "[]"] {
        assert!(!Network::resembles(text), "{text}");
    }
}

#[test]
fn the_other_lessons_texts_are_no_graphs() {
    for file in [include_str!("shared/cases/forms.json"), include_str!("shared/cases/pastes.json")]
    {
        for case in serde_json::from_str::<Vec<Value>>(file).unwrap() {
            let text = case["text"].as_str().unwrap();
            let is_read = Network::read(text, Options::default()).is_ok();
            assert!(case["lesson"] == "graph" || !is_read && !Network::resembles(text), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn awkward_names_read_back(
        names in vec(vec(select(PIECES.split('¦').collect::<Vec<_>>()), 1..4), 3),
        edges in vec((0..3_usize, 0..3_usize, 0..=1_000_000_u32), 0..4),
    ) {
        let name = |at: usize| names[at].concat().trim().to_owned();
        let edges: Vec<_> = edges.iter().map(|&(a, b, weight)| (name(a), name(b), weight)).collect();
        let network = Network::new(&edges).unwrap();
        round_trip(&network);
        // A parser of JSON finds the same names.
        let printed: Value = serde_json::from_str(&network.print(Syntax::Json)).unwrap();
        for (edge, row) in edges.iter().zip(printed["edges"].as_array().unwrap()) {
            assert_eq!(row[0].as_str().map_or(row[0].to_string(), str::to_owned), edge.0);
        }
    }
}

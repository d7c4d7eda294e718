//! Pastes that bring more than the input: verdicts, whole programs, numbering and emphasis.

mod forms;

use chalkstep::input::{Options, Readable, Warning};
use chalkstep::{photo::Group, terrain::Land};
use forms::{board, check, expand, group, land};

#[test]
fn the_judges_verdict_is_not_input() {
    check(
        &land(),
        &["15", "18"],
        &[
            "입력값 〉\t@L, 3\n기댓값 〉\t15\n출력 〉\t[[I@1b6d3586\n테스트 2\n입력값 〉\t@L, 3\n기댓값 〉\t18\n실행 결과 〉\n  x = land[i][j\nIndexError",
            "테스트 1 입력값 〉 @L, 3 기댓값 〉 15 실행 결과 〉 실행한 결괏값 12이 기댓값 15과 다릅니다. 테스트 2 입력값 〉 @L, 3 기댓값 〉 18",
            "Parameters 〉\t@L, 3\nReturn 〉\t15\nOutput 〉\t(\nTest 2\nParameters 〉\t@L, 3\nReturn 〉\t18",
        ],
    );
}

#[test]
fn a_wrong_output_is_not_the_expected_answer() {
    check(
        &land(),
        &["15", "18"],
        &[
            "input: @L, 3\noutput: 12\nexpected: 15\ninput: @L, 3\noutput: 13\nexpected: 18",
            "input: @L, 3\nexpected: 15\noutput: 12\ninput: @L, 3\nexpected: 18\noutput: 13",
            "@L, 3\n내 답: 12\n정답: 15\n@L, 3\nmy answer: 13\nanswer: 18",
        ],
    );
    check(
        &land(),
        &[""],
        &[
            "expect(solution(@L, 3)).not.toBe(12);",
            "assertNotEquals(12, solution(new int[][]@C, 3));",
            "EXPECT_NE(solution(@C, 3), 12);",
            "assert solution(@L, 3) != 12",
        ],
    );
}

#[test]
fn idioms_of_test_code() {
    check(
        &board(),
        &[""],
        &[
            "m, n = 3, 4\nboard = [@B]\nprint(solution(m, n, board))",
            "m, n, board = 3, 4, [@B]",
            "vector<string> board = {\"EKKE\"s, \".G*.\"s, \"..G.\"s};",
        ],
    );
    check(
        &land(),
        &["15"],
        &[
            "height, land, answer = 3, @L, 15",
            "assertThat(solution(new int[][]@C, 3), is(15));",
            "mid = a[len(a) // 2]\nassert solution(@L, 3) == 15",
            "solution(@L, // 1) the land\n3) == 15",
        ],
    );
}

#[test]
fn a_solutions_own_lists_are_not_cases() {
    let text = "def solution(land, height):\n  q = deque([(0, 0)])\n  for x, y in ((0, 1), (1, 0)):\n    pass\nprint(solution(@L, 3))";
    let cases = Land::read(&expand(text), Options::default()).unwrap();
    assert_eq!((cases.len(), &cases[0].problem), (1, &land()));
    assert_eq!(cases[0].warnings[0], Warning::Skipped { found: "[(0, 0)]".into() });
}

#[test]
fn tables_and_lists_as_editors_copy_them() {
    check(&board(), &["GKE"], &["m\nn\nboard\nanswer\n3\n4\n[@B]\n\"GKE\""]);
    check(&group(), &["2112"], &["n\ndata\nanswer\n2\n[@D]\n2112"]);
    check(&land(), &["15"], &["| @L | **3** | **15** |", "* @L, 3, 15"]);
    check(&board(), &[""], &["0: EKKE\n1: .G*.\n2: ..G.", "1,E,K,K,E\n2,.,G,*,.\n3,.,.,G,."]);
    check(&group(), &[""], &["1,J~M=1\n2,A~T>3", "• J~M=1\n• A~T>3", "* J~M=1\n* A~T>3"]);
    // These numbers are sizes, not numbering.
    assert_eq!(Group::read("1 A~C=0\n2 A~C=0 J~M=1", Options::default()).unwrap().len(), 2);
}

#[test]
fn a_terrains_row_numbers_are_taken_off_or_warned_of() {
    let read = |text| Land::read(text, Options { height: Some(3) }).unwrap().remove(0);
    for text in [
        ",0,1,2\n0,1,4,8\n1,5,-5,5\n2,10,100,20",
        "    1   2  3\n1   1   4  8\n2   5  -5  5\n3  10 100 20",
    ] {
        let case = read(text);
        assert_eq!(case.problem, land());
        assert!(matches!(case.warnings[..], [Warning::Skipped { .. }]));
    }
    let unsure = read("1,1,4,8\n2,5,-5,5\n3,10,100,20");
    assert_eq!(
        (unsure.problem.grid().cols(), unsure.warnings),
        (4, vec![Warning::MaybeRowNumbers])
    );
}

#[test]
fn arithmetic_on_the_height_is_never_passed_over_in_silence() {
    let lines = [
        "height += 2",
        "height-=1",
        "height /= 2",
        "height++;",
        "--height;",
        "height = height + 1",
    ];
    let changes = lines.map(|line| format!("{line}\nsolution(land, height)"));
    let calls =
        ["height + 1", "height*2", "height - 1"].map(|sum| format!("solution(land, {sum})"));
    for code in changes.iter().chain(&calls) {
        let text = expand(&format!("land = @L\nheight = 3\n{code}"));
        let is_silent = Land::read(&text, Options::default()).is_ok_and(|cases| {
            !cases[0].warnings.iter().any(|warning| matches!(warning, Warning::Skipped { .. }))
        });
        assert!(!is_silent, "{code}");
    }
}

#[test]
fn an_html_table_reads_like_a_pasted_one() {
    check(
        &land(),
        &["15"],
        &[
            "<tr><td>@L</td><td>3</td><td>15</td></tr>",
            "<table>\n<thead><tr>\n<th>land</th>\n<th>height</th>\n<th>result</th>\n</tr></thead>\n<tbody><tr>\n<td><code>@L</code></td>\n<td>3</td>\n<td>15</td>\n</tr></tbody></table>",
        ],
    );
}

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
fn sentences_around_a_case_change_nothing() {
    check(
        &land(),
        &["15"],
        &[
            "height는 1 이상 10,000 이하인 자연수입니다.\nland\theight\tresult\n@L\t3\t15\n입출력 예 #1\n(0, 0) 위치에서 높이 차 5인 사다리를 놓습니다. 높이 3 이하는 그냥 갑니다.",
            "Constraints\nheight is a natural number between 1 and 10,000.\nThe maximum height is 10000\n1 <= height <= 10000\nheight: 1 to 10000\nN is 4 or more.\n@L\t3\t15\nThe answer is 15 because two ladders cost 5 and 10.",
            "height: 1 이상\nland\nheight\nresult\n@L\n3\n15",
            "height = 1\nland\theight\tresult\n@L\t3\t15",
            "height = 1\n@L\t3\t15",
            "land is @L and height is 3, so the answer is 15.",
            "반례입니다\n@L, 3\n정답은 15 인데 12 가 나와요",
            "height land result\n3 @L 15",
            "height (1 ≤ height ≤ 10000)\n@L, 3, 15",
            "height: (1~10000)\n@L, 3, 15",
            "height: the largest free step\nland: a grid\n@L, 3, 15",
            "Sample Input 1\n@L, 3\nSample Output 1\n15",
            "land = @L, height = 3 일 때 답은 15 입니다",
        ],
    );
    check(
        &land(),
        &["15", "18"],
        &[
            "제한사항\nland는 N x N크기인 2차원 배열입니다.\nland의 최소 크기는 4 x 4, 최대 크기는 300 x 300입니다.\nheight는 1 이상 10,000 이하인 자연수입니다.\n입출력 예\nland\theight\tresult\n@L\t3\t15\n@L\t3\t18\n입출력 예 설명\n입출력 예 #1\nheight = 3이므로 높이 차가 3 이하인 칸끼리 이동합니다.\n따라서 15를 return 합니다.\nsolution.py\n1\n2\n3\ndef solution(land, height):\n    answer = 0\n    return answer\n실행 결과\n실행 결과가 여기에 표시됩니다.",
            "Example 1:\nInput: land = @L, height = 3\nOutput: 15\nExplanation: height 3 lets you go from [0,0] to [0,1].\nExample 2:\nInput: land = @L, height = 3\nOutput: 18",
            "* height는 1 이상 10,000 이하\n* land의 원소는 1 이상\nland height result\n@L 3 15\n@L 3 18",
        ],
    );
    check(
        &land(),
        &[""],
        &[
            "If height = 1, you can't climb.\n@L, 3",
            "@L, 3 fails test 7",
            "Try @L with height 3.",
            "높이는 1부터 10000까지\n@L, 3\n결과는 0 이상이다",
            "Return 0 if no ladder is needed.\n@L, 3",
            "사다리가 필요 없으면 정답은 0\n@L, 3",
            "@L, 3\nThe answer is 0 if no ladder is needed.",
            "height: int\nland: list\n@L\n3",
        ],
    );
    check(
        &board(),
        &["GKE"],
        &[
            "m is 1 or more, n 100 or less. Return \"IMPOSSIBLE\" if none.\n| m | n | board | answer |\n|-|-|-|-|\n| 3 | 4 | [@B] | GKE |\nThe result \"AB\" would be wrong.",
            "1 <= m, n <= 100\n알파벳 대문자(A-Z): 타일이다.\n없으면 \"IMPOSSIBLE\"을 돌려준다.\nm\tn\tboard\tanswer\n3\t4\t[@B]\t\"GKE\"\n처음에는 (G, K)를 지울 수 있다. GKEE 같은 답은 없다.",
        ],
    );
    check(
        &group(),
        &["2112"],
        &[
            "people: eight friends in a row\nn\tdata\tanswer\n2\t[@D]\t2112",
            "사람: 8명\n2\t[@D]\t2112",
            "people A and C want to be close\n2\t[@D]\t2112",
            "A~Z letters, 0~6 gap\n2\t[@D]\t2112",
            "글자는 {A, C, F, J, M, N, R, T} 중 하나다.\n사람 사이의 간격은 0 이상이다. N~F=0 은 붙어 선다는 뜻이다.\nn\tdata\tanswer\n2\t[@D]\t2112",
        ],
    );
    let case =
        &Land::read(&expand("height는 1 이상이다.\n@R"), Options { height: Some(3) }).unwrap()[0];
    assert_eq!(case.problem, land());
}

#[test]
fn a_cell_may_have_commas_between_thousands() {
    let big = Land::new(&[[-1200, 3], [4, 1_000_000]], 2000).unwrap();
    check(
        &big,
        &[""],
        &[
            "height\t2,000\n-1,200\t3\n4\t1,000,000",
            "height = 2000\n| -1,200 | 3 |\n|--|--|\n| 4 | 1,000,000 |",
            "height,\"2,000\"\n\"-1,200\",3\n4,\"1,000,000\"",
            "height = 2000\n<TABLE class=\"x\">\n <tr>\n  <td style=\"a:b\"><b>-1,200</b></td>\n  <td>3</td>\n </tr>\n <tr><td>4<td>1,000,000</TABLE>",
        ],
    );
    // Indented CSV has no tab between its cells.
    check(&Land::new(&[[100, 200], [300, 400]], 1).unwrap(), &[""], &["h=1\n\t100,200\n\t300,400"]);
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
fn arithmetic_on_the_height_is_refused() {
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
        assert!(Land::read(&text, Options::default()).is_err(), "{code}");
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

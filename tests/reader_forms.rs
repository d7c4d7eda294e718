//! The ways in which people paste a good input, and what each reads as.

mod forms;

use chalkstep::input::{Form, Options, Readable, Warning};
use chalkstep::{photo::Group, terrain::Land, tiles::Board};
use forms::{board, check, expand, group, land};

#[test]
fn boards() {
    check(
        &board(),
        &[""],
        &[
            "EKKE\r.G*.\r..G.",
            "  EKKE  \n\n  .G*.\n\n  ..G.\n",
            "EKKE .G*. ..G.",
            "3 4 EKKE .G*. ..G.",
            "3\n4\nEKKE\n.G*.\n..G.",
            "EKKE / .G*. / ..G.",
            "E K K E / . G * . / . . G .",
            "E,K,K,E\n.,G,*,.\n.,.,G,.,,\n,,,",
            "\"E\";\"K\";\"K\";\"E\"\n\".\";\"G\";\"*\";\".\"\n\".\";\".\";\"G\";\".\"",
            "| E | K | K | E |\n|---|:-:|---|---|\n| . | G | \\* | . |\n| . | . | G | . |",
            "ＥＫＫＥ\n．Ｇ＊．\n．\u{200B}．Ｇ．",
            "m = 3, n = 4\nboard:\nEKKE\n.G*.\n..G.",
            "board\nEKKE\n.G*.\n..G.",
            "int m = 3;\nEKKE\n.G*.\n..G.",
            "```text\nEKKE\n.G*.\n..G.\n```",
            "> EKKE\n> .G*.\n> ..G.",
            "# my board\nEKKE // top\n.G*.\n..G.",
            "@B",
            "\"EKKE\",\n\".G*.\",\n\"..G.\"",
            "\"EKKE\\n.G*.\\n..G.\"",
            "board = \"\"\"\nEKKE\n.G*.\n..G.\n\"\"\"",
            "['EKKE', '.G*.', '..G.',]",
            "[ekke, .g*., ..g.]",
            "('EKKE', '.G*.', '..G.')",
            "[\"E K K E\", \". G * .\", \". . G .\"]",
            "['E', 'K', 'K', 'E']\n['.', 'G', '*', '.']\n['.', '.', 'G', '.']",
            "char[][] board = {{'E','K','K','E'}, /* middle */ {'.','G','*','.'}, {'.','.','G','.'}};",
            "int m = 3, n = 4;\nString [] board = {@B};",
            "String board[] = new String[] {\n@B\n};",
            "vector<string> board{@B};",
            "std::vector<std::string> b = {@B};\nstd::cout << solution(3, 4, b) << '\\n';",
            "board.push_back(\"EKKE\");\nboard.push_back(\".G*.\");\nboard.push_back(\"..G.\");",
            "board[0] = \"EKKE\";\nboard[1] = \".G*.\";\nboard[2] = \"..G.\";",
            "solution(board.length, board[0].length(), new String[]{@B})",
            "val board: Array<String> = arrayOf(@B)",
            "new ArrayList<>(Arrays.asList(@B))",
            "/* 3, 4, [@B] */",
        ],
    );
    check(
        &board(),
        &["GKE"],
        &[
            "EKKE\n.G*.\n..G.\nanswer: GKE",
            "EKKE\n.G*.\n..G.\n-> GKE",
            "3\n4\n[@B]\n\"GKE\"",
            "| m | n | board | answer |\n|--|--|--|--|\n| 3 | 4 | `[@B]` | `\"GKE\"` |",
            "board\tm\tn\treturn\n[@B]\t3\t4\tGKE",
            "3,4,\"[\"\"EKKE\"\", \"\".G*.\"\", \"\"..G.\"\"]\",GKE",
            "3 4 [&quot;EKKE&quot;, &quot;.G*.&quot;, &quot;..G.&quot;] GKE",
            "assert solution(3, 4, [@B]) == 'GKE'",
            "System.out.println(new Solution().solution(3, 4, new String[]{@B})); // GKE",
            "assertThat(s.solution(3, 4, new String[]{@B})).isEqualTo(\"GKE\");",
            "String[] board = {@B};\nString expected = \"GKE\";\nassertEquals(expected, solution(3, 4, board));",
        ],
    );
    check(
        &board(),
        &["GKE", "IMPOSSIBLE"],
        &[
            "m\tn\tboard\tanswer\n3\t4\t[@B]\t\"GKE\"\n3\t4\t[@B]\t\"IMPOSSIBLE\"",
            "3 4\nEKKE\n.G*.\n..G.\n정답: GKE\n\n3 4\nEKKE\n.G*.\n..G.\nIMPOSSIBLE",
            "[[3, 4, [@B], \"GKE\"], [3, 4, [@B], \"IMPOSSIBLE\"]]",
        ],
    );
}

#[test]
fn slashes_beside_walls_are_not_comments() {
    check(
        &Board::new(&["A.", "*.", "A*", ".."]).unwrap(),
        &[""],
        &["A./*./A*/..", "\"A./*./A*/..\"", "A. / *. / A* / .."],
    );
    check(&Board::new(&["A...A"]).unwrap(), &[""], &["A…A"]);
}

#[test]
fn terrains() {
    check(
        &land(),
        &[""],
        &[
            "@R\nheight 3",
            "height = 3\n3\n@R",
            "3 3\n@R\nh=3",
            "N = 3, height = 3\n@R",
            "높이: 3\n@R",
            "height\n3\nland\n@R",
            "sep=;\nheight;3;\n1;4;8\n5;-5;5\n10;100;20;;\n;;",
            "height,3\n,\"1\",\"4\",\"8\"\n,5.0,−5,+5\n,10,100,20",
            "height = 3\n1\u{A0}4\u{3000}８\n5   -5   5\n10 100  20",
            "height = 3\n[1, 4, 8]\n[5, -5, 5]\n[10, 100, 20]",
            "land\n@L\nheight\n3",
            "@L\n3",
            "[[  1   4   8]\n [  5  -5   5]\n [ 10 100  20]] 3",
            "[[1,4,8],[5,-5,5],[10,100,20]],3",
            "land = np.array(@L)\nheight = 3",
            "height: int = 3\nland: list[list[int]] = @L",
            "const land: number[][] = @L;\nconst height = 3;",
            "solution(((1, 4, 8), (5, -5, 5), (10, 100, 20)), 3)",
            "int land[3][3] = @C;\nint height = 3;",
            "vector<vector<int> > land = @C; int height = 3;",
            "vector<vector<int>> land(@C);\nint height = 3;",
            "solution(vector<vector<int>>@C, 3);",
            "solution(new int[][] {new int[] {1, 4, 8}, new int[]{5, -5, 5}, {10, 100, 20}}, 3)",
            "solution(List.of(List.of(1, 4, 8), List.of(5, -5, 5), List.of(10, 100, 20)), 3)",
            "int[][] land = new int[3][3];\nland[0] = new int[]{1, 4, 8};\nland[1] = new int[]{5, -5, 5};\nland[2] = new int[]{10, 100, 20};\nint height = 3;",
            "a = @L\nk = 3\nprint(a)\nprint(solution(a, k))",
            "land = [\n  [1, 4, 8],  # 0\n  [5, -5, 5],  # 1\n  [10, 100, 20],\n]\nheight = 3",
            "```java\npublic static void main(String[] args) {\n  int[][] land = @C;\n  int height = 3;\n```",
            "#include <vector>\nint dirs[2] = {0, 1};\nint solution(vector<vector<int>> land, int height) {\n  int answer = 0;\n  return answer;\n}\nint main() {\n  cout << solution(@C, 3);\n  return 0;\n}",
            "def solution(land, height):\n    answer = 0\n    n = len(land)\n    seen = []\n    if n == 1:\n        return 0\n\nprint(solution(@L, 3))",
            "land는 @L 이고 height는 3",
        ],
    );
    check(
        &land(),
        &["15"],
        &[
            "land\theight\tresult\n@L\t3\t15",
            "land height result\n@L 3 15",
            "| 번호 | 높이 | 지형 | 결과 |\n|-|-|-|-|\n| 1번 | 3 | @L | 15 |",
            "land,height,result\n\"@L\",3,15",
            "Input: land = @L, height = 3\nOutput: 15",
            "입력값 > @L, 3\n기댓값 > 15",
            "{\"input\": {\"land\": @L, \"height\": 3}, \"output\": 15}",
            "{id: 7, expected: 15, height: 3, land: @L}",
            "solution(@L, 3) -> 15",
            "solution(@L, 3) → 15",
            ">>> solution(@L, 3)\n15",
            "print(solution(@L, 3), 15)",
            "print(solution(@L, 3))  # 정답: 15",
            "console.log(solution(@L, 3)); // => 15",
            "assert(15 == solution(@C, 3));",
            "self.assertEqual(solution(@L, 3), 15)",
            "test('one', () => {\n  expect(solution(@L, 3)).toBe(15);\n});",
            "solution(@L, 3) shouldBe 15",
            "@Test\nvoid one() {\n  int[][] land = @C;\n  int result = s.solution(land, 3);\n  assertEquals(15, result);\n}",
            "land = @L\nheight = 3\nexpected = 15\nprint(solution(land, height))",
        ],
    );
    check(
        &land(),
        &["15", "18"],
        &[
            "land\theight\tresult\n@L\t3\t15\n@L\t3\t18",
            "테스트 1\n입력값 〉\t@L, 3\n기댓값 〉\t15\n실행 결과 〉\t실행한 결괏값 12이 기댓값 15과 다릅니다.\n출력 〉\t[[0, 0], [1, 1]]\n7\n테스트 2\n입력값 〉\t@L, 3\n기댓값 〉\t18\n실행 결과 〉\t테스트를 통과하였습니다.\n테스트 결과 (~˘▾˘)~\n2개 중 1개 성공",
            "[{\"land\": @L, \"height\": 3, \"answer\": 15}, {\"answer\": 18, \"land\": @L, \"height\": 3}]",
            "{\"land\": @L, \"height\": 3, \"result\": 15}\n{\"land\": @L, \"height\": 3, \"result\": 18}",
            "cases = [\n  (@L, 3, 15),\n  (@L, 3, 18),\n]",
            "land1 = @L\nland2 = @L\nh = 3\nassert solution(land1, h) == 15\nassert solution(land2, h) == 18",
            "assertEquals(15, solution(new int[][]@C, 3));\nassertEquals(18, solution(new int[][]@C, 3));",
            "height = 3\n@R\nanswer = 15\n\nheight = 3\n@R\nanswer = 18",
        ],
    );
}

#[test]
fn conditions() {
    check(
        &group(),
        &[""],
        &[
            "J~M=1, A~T>3",
            "J~M=1 A~T>3",
            "j ∼ m = 1\nＡ～Ｔ＞３",
            "J~M=1/A~T>3",
            "- J~M=1\n- A~T>3",
            "1. J~M=1\n2. A~T>3",
            "n = 2\ndata = J~M=1; A~T>3",
            "data\n\"J~M=1\"\n\"A~T>3\"",
            "[J~M=1, A~T&gt;3]",
            "[\"J~M\\u003d1\", \"A~T\\u003e3\"]",
            "\"[\\\"J~M=1\\\", \\\"A~T>3\\\"]\"",
            "data.add(\"J~M=1\");\ndata.add(\"A~T>3\");",
            "String[] names = {\"A\", \"C\"};\nint[] seats = {};\nsolution(2, new String[]{@D});",
            "val data = listOf(@D)\nprintln(solution(data.size, data))",
        ],
    );
    check(
        &group(),
        &["2112"],
        &[
            "2 J~M=1 A~T>3 2112",
            "2\t[@D]\t2,112",
            "J~M=1\nA~T>3\n답: 2112",
            "EXPECT_EQ(solution(2, {@D}), 2112);",
        ],
    );
    check(
        &group(),
        &["2112", "0"],
        &["n\tdata\tanswer\n2\t[@D]\t2112\n2\t[@D]\t0", "[@D]\n2112\n[@D]\n0"],
    );
    check(
        &Group::new("WXYZ", &["W~X>0"]).unwrap(),
        &[""],
        &[
            "W~X>0\npeople = wxyz",
            "people W, X, Y, Z\nW~X>0",
            "{\"people\": [\"W\", \"X\", \"Y\", \"Z\"], \"data\": [\"W~X>0\"]}",
            "people = \"WXYZ\"\ndata = [\"W~X>0\"]\nsolution(1, data)",
        ],
    );
    check(&Group::new("ACF", &["A~C=0"]).unwrap(), &["", ""], &["people = ACF\n[A~C=0]\n[A~C=0]"]);
    check(
        &Group::new("ACFJMNRT", &[""; 0]).unwrap(),
        &[""],
        &["[]", "0", "0, []", "solution(0, new String[]{})"],
    );
}

#[test]
fn the_form_is_named() {
    for (text, form) in [
        ("height = 3\n@R", Form::Rows),
        ("height = 3\n1,2\n3,4", Form::Cells),
        ("{\"land\": @L, \"height\": 3}", Form::Json),
        ("@L, 3", Form::Arguments),
        ("@L\t3\t15", Form::Table),
        ("solution(@L, 3)", Form::Code),
        ("입력값 〉 @L, 3", Form::JudgeOutput),
    ] {
        assert_eq!(Land::read(&expand(text), Options::default()).unwrap()[0].form, form, "{text}");
    }
}

#[test]
fn doubtful_readings_warn() {
    let skipped = |found: &str| Warning::Skipped { found: found.into() };
    for (text, warning) in [
        ("height = 3\n4\n@R", Warning::stated("N", 4, 3).unwrap()),
        ("@R\n3", Warning::AssumedHeight { height: 3 }),
        ("height = 3\nSurvey 2024\n@R", skipped("Survey 2024")),
        ("height = 3\na,b,c\n@R", skipped("a,b,c")),
        ("height = 5\nheight = 3\n@R", skipped("5")),
        ("dirs = [[0, 1]]\nland = @L\nheight = 3", skipped("[[0, 1]]")),
        ("height = 3\n1 4 8\n5 -5 5\n\n10 100 20", Warning::Joined { found: "10 100 20".into() }),
    ] {
        let cases = Land::read(&expand(text), Options::default()).unwrap();
        assert_eq!(
            (cases.len(), &cases[0].problem, &cases[0].warnings),
            (1, &land(), &vec![warning]),
            "{text}"
        );
    }
    let numbered = Land::read(&expand("0 1 2\n@R"), Options { height: Some(3) }).unwrap();
    assert_eq!(numbered[0].warnings, [Warning::MaybeHeader { found: "0 1 2".into() }]);
}

#[test]
fn the_text_wins_over_the_height_option() {
    let cases = Land::read(&expand("@L, 3"), Options { height: Some(9) }).unwrap();
    assert_eq!(cases[0].problem, land());
}

#[test]
fn a_text_resembles_only_its_own_lesson() {
    for (text, expected) in [
        ("EKKE\n.G*.\n..G.", [true, false, false]),
        ("3 4 [@B] GKE", [true, false, false]),
        ("solution(3, 4, new String[]{@B})", [true, false, false]),
        ("@R", [false, true, false]),
        ("land\theight\tresult\n@L\t3\t15", [false, true, false]),
        ("J~M=1\nA~T>3", [false, false, true]),
        ("n\tdata\tanswer\n2\t[@D]\t2112", [false, false, true]),
        ("hello", [false; 3]),
        ("", [false; 3]),
    ] {
        let text = expand(text);
        assert_eq!(
            [Board::resembles, Land::resembles, Group::resembles].map(|test| test(&text)),
            expected,
            "{text}"
        );
    }
}

//! Whole programs: their calls are cases, and their functions' own lists are not.

mod forms;

use std::path::{Path, PathBuf};

use chalkstep::input::{Options, Readable};
use chalkstep::{Fault, photo::Group, terrain::Land, tiles::Board};
use forms::{board, check, expand, group, land};

#[test]
fn terrain_programs() {
    check(
        &land(),
        &[""],
        &[
            "import java.util.*;\nclass Solution {\n  static int[][] dir = {{0,1},{1,0}};\n  static int N, height;\n  static int answer = 987654321;\n  class Edge implements Comparable<Edge> { int a; Edge(int a, int b) { this.a = a; } public int compareTo(Edge o) { return a - o.a; } }\n  public int solution(int[][] land, int height) {\n    q.add(new int[]{0, 0});\n    return answer;\n  }\n  public static void main(String[] args) throws Exception {\n    Solution s = new Solution();\n    int[][] land = @C;\n    System.out.println(\"결과: \" + s.solution(land, 3));\n  }\n}",
            "DIRS = [(0, 1), (1, 0)]\ndef solution(land, height):\n    return 0\n# print(solution(@L, 3))",
            "fun solution(land: Array<IntArray>, height: Int): Int {\n val d = arrayOf(intArrayOf(0,1))\n return 0\n}\nfun main() {\n println(solution(arrayOf(intArrayOf(1,4,8), intArrayOf(5,-5,5), intArrayOf(10,100,20)), 3))\n}",
            "int main() {\n vector<vector<int>> a = @C;\n cout << minCost(a, 3);\n}",
            "int main() {\n vector<vector<int>> a = @C;\n int height = 3;\n cout << minCost(a, height);\n}",
            "land = @L\nheight = 3\nbfs(land, 0, 0)",
            "land = @L\nprint(solution(copy.deepcopy(land), 3))",
            "int[][] land = @C;\ns.solution(land.clone(), 3);",
            "land = @L\nprint(solution(land[:], 3))",
            "land = @L\nprint(solution(list(land), 3))",
            "const land = @L;\nsolution([...land], 3);",
            "const land = @L;\nsolution(land.slice(), 3);",
            "print(1, solution(@L, 3))",
            "weight = 5\nland = @L\nheight = 3",
            "height = 3\ndef remaining(a):\n  height = 9\nprint(solution(@L, height))",
            "def solve(r, c):\n  return solve(r - 1, [[0, 0]])\nprint(solution(@L, 3))",
            "solution([][]int@C, 3)",
            "int main() { vector<vector<int>> v@C; cout << solution(v, 3); }",
            "def solution(land: list[list[int]], height: int) -> int:\n    d = [[0, 1]]\n    return 0\nprint(solution(*[@L, 3]))",
            "class Solution:\n    def solution(self, land, height):\n        self.land = [[0, 0]]\n        return 0\nprint(Solution().solution(@L, 3))",
            "def solution(land, height):\nd = [[0, 1]]\nanswer = 0\nreturn answer\nprint(solution(@L, 3))",
            "def solution(land, height):\n    return 0\ndef run():\n    print(solution(@L, 3))\nrun()",
            "export default function solution(land: number[][], height: number): number { const a = [[0,0]]; return 0 }\nconst r = solution(@L, 3);",
            "land = [[0] * 300 for _ in range(300)]\ndef solution(land, height):\n    return 0\nprint(solution(@L, 3))",
        ],
    );
    check(
        &land(),
        &["15"],
        &[
            "import heapq\ndx = [0, 1, 0, -1]\nDIRS = [(0, 1), (1, 0)]\ndef find(p, x):\n    return x if p[x] == x else find(p, p[x // 2])\n\ndef solution(land, height):\n    \"\"\"Don't (worry\"\"\"\n    q = [[0, 0, 0]]\n    height += 1\n    answer = 0\n\n    return answer\n\nif __name__ == \"__main__\":\n    land = @L\n    height = 3\n    print(solution(land, height))  # 15",
            "class Heap { #a = []; constructor() { this.data = []; } #up(i) { while (i > 0) { i = (i - 1) >> 1; } } }\nconst dirs = [[0, 1], [1, 0]];\nconst solution = (land, height) => {\n  const q = [[0, 0]];\n  return 0;\n};\nconsole.log(solution(@L, 3), 15);",
            "class 지형이동Test {\n @Test\n void 예제1() {\n  assertEquals(15, new 지형이동().solution(new int[][]@C, 3));\n }\n}",
            "TEST(Terrain, One) {\n  EXPECT_EQ(15, solution(@C, 3));\n}",
            "describe('solution', () => {\n it('solves one', function () {\n  const land = @L;\n  assert.strictEqual(solution(land, 3), 15);\n });\n});",
            "int main() { vector<vector<int>> land = { { 1, 4, 8 }, { 5, -5, 5 }, { 10, 100, 20 } }; int answer = solution(land, 3); assert(answer == 15); }",
        ],
    );
    check(
        &land(),
        &["15", "18"],
        &[
            "const tests = [\n  { land: @L, height: 3, expected: 15 },\n  { land: @L, height: 3, expected: 18 },\n];\nfunction solution(land, height) { return 0; }\nfor (const { land, height, expected } of tests) {\n  console.log(solution(land, height) === expected);\n}",
            "def solution(land, height):\n    pass\nfor land, h, want in [(@L, 3, 15), (@L, 3, 18)]:\n    assert solution(land, h) == want",
            "class T(unittest.TestCase):\n    def test_a(self):\n        land = @L\n        self.assertEqual(15, solution(land, 3))\n    def test_b(self):\n        self.assertEqual(solution(@L, 3), 18)",
            "static void check(int[][] land, int h, int expected) { assertEquals(expected, solution(land, h)); }\npublic static void main(String[] a) {\n check(new int[][]@C, 3, 15);\n check(new int[][]@C, 3, 18);\n}",
            "static Stream<Arguments> cases() {\n return Stream.of(\n  Arguments.of(new int[][]@C, 3, 15),\n  Arguments.of(new int[][]@C, 3, 18));\n}\n@ParameterizedTest\nvoid t(int[][] land, int h, int e) { assertEquals(e, solution(land, h)); }",
            "@pytest.mark.parametrize(\"land,height,expected\", [\n (@L, 3, 15),\n (@L, 3, 18),\n])\ndef test_it(land, height, expected):\n    assert solution(land, height) == expected",
            "test.each([[@L, 3, 15], [@L, 3, 18]])('x', (land, h, e) => { expect(solution(land, h)).toBe(e); });",
        ],
    );
}

#[test]
fn tiles_and_photo_programs() {
    check(
        &board(),
        &[""],
        &[
            "class Solution {\n static char[] SKIP = {'.', '*'};\n static String answer = \"\";\n public String solution(int m, int n, String[] board) {\n  if (c == '{' || c == '\"') return \"IMPOSSIBLE\";\n  List<Character> l = Arrays.asList('A','A');\n  return \"\";\n }\n public static void main(String[] args) {\n  int m = 3, n = 4;\n  String[] board = {@B};\n  System.out.println(new Solution().solution(m, n, board));\n }\n}",
            "board = [@B]\nanswer = \"\"\ndfs(board)",
        ],
    );
    check(
        &board(),
        &["", ""],
        &[
            "def solution(m, n, board):\n    return \"\"\nboards = [[@B], [@B]]\nfor b in boards:\n    print(solution(len(b), len(b[0]), b))",
        ],
    );
    check(
        &group(),
        &[""],
        &[
            "class Solution {\n static char[] people = new char[8];\n static int answer = 0;\n public int solution(int n, String[] data) { return answer; }\n public static void main(String[] args) { System.out.println(new Solution().solution(2, new String[]{@D})); }\n}",
            "data = [@D]\ncnt = 0\nresult = 0\ndfs(0, data)",
            "data := []string{@D}",
            "solution(2, List.of(@D).toArray(new String[0]))",
            "data = [@D]\nint count = 0;\nstatic int result = 0;\ndfs();",
            "int main() { vector<string> data = {@D}; string s = \"ACFJMNRT\"; int answer = 0; do { answer++; } while (next_permutation(s.begin(), s.end())); }",
        ],
    );
    check(&group(), &["2112"], &["n = 2\ndata = [@D]\nanswer = 2112\nprint(solution(n, data))"]);
}

/// The language that `text` is refused as a solution in.
fn language<P: Readable>(text: &str) -> Option<String> {
    match P::read(&expand(text), Options { height: Some(3) }).map(|cases| cases.len()) {
        Err(chalkstep::Error { fault: Fault::IsSolution { language }, .. }) => language,
        other => panic!("{text}\n{other:?}"),
    }
}

#[test]
fn a_solution_with_no_case_is_named_as_one() {
    for (text, expected) in [
        ("DIRS = [(0, 1), (1, 0)]\ndef solution(land, height):\n    return 0", "python"),
        (
            "n, h = map(int, input().split())\nland = [list(map(int, input().split())) for _ in range(n)]\nd = [[0,1],[1,0]]\nprint(0)",
            "python",
        ),
        (
            "class Solution {\n  static int[][] dir = {{0,1},{1,0}};\n  public int solution(int[][] land, int height)\n  {\n    return 0;\n  }\n}",
            "java",
        ),
        (
            "const solution = function (land, height) { const q = [[0, 0]]; return 0; }",
            "javascript",
        ),
        (
            "function bfs(q) { q.push([[0,0]]) }\nbfs([[0, 0]], 1);\nfunction solution(land, height) { return 0 }",
            "javascript",
        ),
        (
            "public class Main { public static void main(String[] a) { Scanner s = new Scanner(System.in); int[][] land = new int[n][n]; int[][] d = {{0,1},{1,0}}; solution(land, s.nextInt()); } }",
            "java",
        ),
        ("1 def solution(land, height):\n2     d = [[0, 1]]\n3     return 0", "python"),
    ] {
        assert_eq!(language::<Land>(text).as_deref(), Some(expected), "{text}");
    }
    for (text, expected) in [
        (
            "#include <string>\nusing namespace std;\n// 전역 변수를 정의할 경우 함수 내에 초기화 코드를 꼭 작성해주세요.\nvector<string> board;\nstring solution(int m, int n, vector<string> board) {\n    string answer = \"\";\n    return answer;\n}",
            "cpp",
        ),
        (
            "import sys\nWALLS = (\"*\", \".\")\nboard = []\ndef solution(m, n, board):\n    ...",
            "python",
        ),
        (
            "enum Dir { UP, DOWN }\nclass Solution { public String solution(int m, int n, String[] board) { return \"\"; } }",
            "java",
        ),
        (
            "class Solution { static final Set<Character> S = Set.of('.', '*'); static Map<String,Integer> M = Map.of(\"A\", 1, \"B\", 2); public String solution(int m, int n, String[] board) { return \"\"; } }",
            "java",
        ),
        (
            "function solution(m, n, board) { return \"\" }\nconst ABC = [\"A\", \"B\", \"C\"];\nconst [a, b] = [\"*\", \".\"];\nconsole.log([\"A\", \"B\"].join(\"\"));",
            "javascript",
        ),
    ] {
        assert_eq!(language::<Board>(text).as_deref(), Some(expected), "{text}");
    }
    for (text, expected) in [
        (
            "class Solution {\n static String[] friends = {\"A\",\"C\",\"F\",\"J\",\"M\",\"N\",\"R\",\"T\"};\n static char[] people = {'A','C','F','J','M','N','R','T'};\n static List<String> data = new ArrayList<>();\n static int answer = 0;\n // 예: N~F=0\n public int solution(int n, String[] data) { answer = 0; return answer; }\n}",
            "java",
        ),
        (
            "people = ['A','C','F','J','M','N','R','T']\ndef solution(n, data):\n    return 0",
            "python",
        ),
        ("// [\"N~F=0\"]\nfunction solution(n, data) { return 0; }", "javascript"),
        ("// N~F=0\nfunction solution(n, data) { return 0; }", "javascript"),
    ] {
        assert_eq!(language::<Group>(text).as_deref(), Some(expected), "{text}");
    }
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each listing and each checked solution is refused alone, and gives just the case of a call.
fn check_sources<P: Readable + PartialEq + std::fmt::Debug>(lesson: &str, problem: &P, call: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = [format!("www/lessons/{lesson}/listings"), format!("tests/solutions/{lesson}")];
    let mut count = 0;
    for path in folders.iter().flat_map(|folder| files(&root.join(folder))) {
        let braced = expand(call).replace('[', "{").replace(']', "}");
        let (expected, main) = match path.extension().and_then(|end| end.to_str()) {
            Some("py") => ("python", format!("print({call})")),
            Some("js") => ("javascript", format!("console.log({call});")),
            Some("cpp") => ("cpp", format!("int main() {{ cout << {braced}; }}")),
            Some("java") => ("java", format!("class Main {{ void main() {{ s.{braced}; }} }}")),
            _ => continue,
        };
        let source = std::fs::read_to_string(&path).unwrap();
        assert_eq!(language::<P>(&source).as_deref(), Some(expected), "{}", path.display());
        check(problem, &[""], &[&format!("{source}\n{main}"), &format!("{main}\n{source}")]);
        count += 1;
    }
    assert!(count > 10);
}

#[test]
fn real_solutions_hold_no_cases() {
    check_sources("tiles", &board(), "solution(3, 4, [@B])");
    check_sources("terrain", &land(), "solution(@L, 3)");
    check_sources("photo", &group(), "solution(2, [@D])");
}

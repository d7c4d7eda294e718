import type { Thrown } from "../../check/harness.js";
import type { Progress } from "../../check/result.js";
import type { Tier } from "../../check/suite.js";
import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

const thrown = ({ name, message }: Thrown) => `${name}: ${message}`;

export const checkWords = catalogue(
  {
    title: "Why is my answer wrong?",
    intro:
      "The judge hides its tests. Give your solution here, and get the smallest input that we can find it failing on.",
    language: "My solution is in",
    code: "Your JavaScript solution",
    recent: "My other solutions…",
    size: (lines: number, characters: number) =>
      english`${lines} line(s), ${characters} character(s)`,
    run: "Check my solution",
    private: "It runs only when you click, in a sandbox in this browser, and is sent nowhere.",
    stages: {
      testing: "Trying cases",
      shrinking: "Making the failure smaller",
      comparing: "Comparing with known mistakes",
    } satisfies Record<Progress["stage"], string>,
    outdated: "The code has changed since this result. Check it again.",
    passed: "✓ No failure found",
    tried: (tried: Record<Tier, number>) =>
      english`It was right on the judge's ${tried.example} examples, ${tried.edge} edge cases, ${tried.seeded} seeded cases and ${tried.largest} large ones. That is evidence, not proof: the judge's hidden tests differ from ours.`,
    kinds: {
      "wrong-answer": "✕ Wrong answer",
      exception: "✕ Exception",
      "stack-overflow": "✕ Stack overflow",
      "time-out": "✕ Time-out",
      "left-over-state": "✕ State left over between calls",
      "syntax-error": "✕ Syntax error",
      "no-solution": "✕ No solution function",
    },
    thrown: (error: Thrown) =>
      error.line ? `Line ${error.line}: ${thrown(error)}` : thrown(error),
    overflow: "The recursion went too deep. Use a queue or a stack of your own.",
    timeOut: (seconds: number) =>
      english`No answer within ${seconds} second(s): an endless loop, or too slow.`,
    wrongType: (type: string) =>
      `It returned a value of type ${type}, which the judge would not accept.`,
    leftOver:
      "It is right on a first call, and wrong after earlier calls. Reset every global variable inside solution.",
    earlier: "Called first with",
    otherLanguage: "This box takes JavaScript. For Java, C++ or Python, choose that language.",
    reminder: (yours: string, right: string) =>
      `On this input your code answers ${yours}; the right answer is ${right}.`,
    noSolution: "The code must define a function called solution.",
    unsteady: "It did not fail the same way twice, so the result may depend on chance or time.",
    minimal: "No single change makes this input smaller and keeps it failing.",
    notMinimal: "This input has not been made as small as it could be.",
    input: "Input",
    yours: "Your answer",
    open: "Open it in the player",
    like: (mistake: string) => `On every case it answers like the common mistake “${mistake}”.`,
    race: "Watch that mistake beside a right strategy",
    noSandbox: "This browser would not start the sandbox, so the code was not run.",
    download: (file: string) => `Download ${file}`,
    steps: (solution: string) => [
      "Download the test program. It holds the same cases, smallest first.",
      `Save your solution, unchanged, beside it as ${solution}, and run:`,
      "It prints the first failure with a link. Open the link, or paste what it printed here.",
    ],
    output: "What the test program printed",
    mistakes: "Common mistakes",
    mistakesNote: "See each fail on a small input, beside a right strategy.",
    see: (mistake: string) => `See “${mistake}” fail`,
  },
  {
    title: "내 답은 왜 틀렸을까요?",
    intro: "채점 케이스는 볼 수 없죠. 풀이를 넣으면 틀리는 입력을 찾아서 되도록 작게 줄여 줄게요.",
    language: "풀이 언어",
    code: "내 자바스크립트 풀이",
    recent: "전에 쓴 풀이…",
    size: (lines, characters) => korean`${lines}줄, ${characters}자`,
    run: "내 풀이 검사하기",
    private:
      "코드는 버튼을 눌렀을 때만 이 브라우저의 샌드박스에서 실행되고, 밖으로 전송되지 않아요.",
    stages: {
      testing: "케이스를 넣어 보는 중",
      shrinking: "반례를 줄이는 중",
      comparing: "흔한 실수와 비교하는 중",
    },
    outdated: "코드를 고치기 전의 결과예요. 다시 검사해 보세요.",
    passed: "✓ 틀리는 입력을 찾지 못했어요",
    tried: (tried) =>
      korean`입출력 예 ${tried.example}개, 경계 케이스 ${tried.edge}개, 무작위 케이스 ${tried.seeded}개, 큰 케이스 ${tried.largest}개를 모두 맞혔어요. 다만 실제 채점 케이스는 이것과 달라서, 꼭 통과한다고 장담할 수는 없어요.`,
    kinds: {
      "wrong-answer": "✕ 오답",
      exception: "✕ 런타임 에러",
      "stack-overflow": "✕ 스택 오버플로",
      "time-out": "✕ 시간 초과",
      "left-over-state": "✕ 이전 호출의 값이 남아 있어요",
      "syntax-error": "✕ 문법 오류",
      "no-solution": "✕ solution 함수가 없어요",
    },
    thrown: (error) => (error.line ? `${error.line}번째 줄: ${thrown(error)}` : thrown(error)),
    overflow: "재귀가 너무 깊어졌어요. 큐나 스택을 직접 써 보세요.",
    timeOut: (seconds) =>
      korean`${seconds}초 안에 답이 나오지 않았어요. 무한 루프이거나 너무 느려요.`,
    wrongType: (type) => `${type} 타입의 값을 반환했어요. 채점에서는 오답이 돼요.`,
    leftOver:
      "처음 부르면 맞는데, 이어서 부르면 틀려요. 전역 변수는 solution 안에서 매번 초기화해 주세요.",
    earlier: "먼저 넣은 입력",
    otherLanguage:
      "이 칸에는 JavaScript만 넣을 수 있어요. Java, C++, Python이라면 그 언어를 골라 주세요.",
    reminder: (yours, right) =>
      korean`이 입력에서 내 코드의 답은 ${yours}, 정답은 ${right}이에요(예요).`,
    noSolution: "solution이라는 함수를 정의해 주세요.",
    unsteady: "다시 실행하니 결과가 달랐어요. 난수나 시간에 따라 달라지는 것 같아요.",
    minimal: "어느 한 곳이라도 더 줄이면 더는 틀리지 않는 반례예요.",
    notMinimal: "이 반례는 끝까지 줄이지 못했어요.",
    input: "입력",
    yours: "내 답",
    open: "이 입력으로 재생하기",
    like: (mistake) => korean`모든 케이스에서 흔한 실수 ‘${mistake}’과(와) 같은 답이 나와요.`,
    race: "그 실수를 맞는 풀이와 나란히 보기",
    noSandbox: "브라우저가 샌드박스를 막아서 코드를 실행하지 못했어요.",
    download: (file) => `${file} 내려받기`,
    steps: (solution) => [
      "검사 프로그램을 내려받아요. 같은 케이스가 작은 것부터 들어 있어요.",
      `내 풀이를 고치지 말고 같은 폴더에 ${solution} 파일로 저장한 뒤 실행해요.`,
      "처음 틀린 케이스와 링크가 나와요. 링크를 열거나, 나온 내용을 여기에 붙여 넣으세요.",
    ],
    output: "검사 프로그램의 출력",
    mistakes: "흔한 실수",
    mistakesNote: "작은 입력에서 어떻게 틀리는지 맞는 풀이와 나란히 볼 수 있어요.",
    see: (mistake) => `‘${mistake}’ 반례 보기`,
  },
);

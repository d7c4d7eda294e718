import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

export const raceWords = catalogue(
  {
    table: "Every strategy on this input",
    strategy: "Strategy",
    steps: "Steps",
    share: "Against the first",
    complexity: "Complexity",
    plot: "Work against input size",
    plotNote:
      "Counted just now, on generated inputs. Each line up the scale is ten times the work.",
    point: (size: number, work: number) => english`${work} at size ${size}`,
    counterexample: "Show a small input where it fails",
    part: "Jump to where they part",
    parted: "Here they first decide differently.",
    agree:
      "On this input the mistake decides everything as the right strategy does, so this input would not catch it.",
  },
  {
    table: "이 입력에서 모든 풀이 비교",
    strategy: "풀이",
    steps: "단계 수",
    share: "첫 풀이 대비",
    complexity: "복잡도",
    plot: "입력 크기에 따른 연산량",
    plotNote: "크기별로 입력을 만들어 직접 센 값이에요. 눈금이 한 칸 오를 때마다 10배예요.",
    point: (size, work) => korean`크기 ${size}에서 ${work}`,
    counterexample: "작은 반례 보기",
    part: "갈라지는 곳으로 가기",
    parted: "두 풀이가 여기서 처음 달라져요.",
    agree:
      "이 입력에서는 틀린 풀이도 맞는 풀이와 똑같이 움직여요. 이런 입력으로는 이 실수를 잡을 수 없어요.",
  },
);

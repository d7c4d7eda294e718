import { catalogue } from "../../../words/catalogue.js";
import { english, korean } from "../../../words/grammar.js";

export const practiceWords = catalogue(
  {
    askFull: "Does this line-up pass? If not, pick a condition that it breaks.",
    askPartial: "Can each condition, taken alone, still be met? If not, pick one that cannot.",
    passes: "It passes",
    eachCan: "Each can be met",
    arc: (condition: string) => `The arc of ${condition}`,
    allMet: "Every condition is met, so this line-up counts.",
    goesOn: "Each condition is met or still can be, so the search goes on.",
    cornered: (person: string) =>
      `Alone, each condition can be met. Together they leave ${person} no seat, so the branch is cut.`,
    recalled: (ways: number) =>
      english`Each condition is met or still can be. The memo knows this situation, and gives its ${ways} way(s) with no search.`,
    rejected: "So this line-up does not count.",
    cut: "So the branch is cut.",
    doomed: (condition: string) => `No choice of the seats left can meet ${condition}.`,
    possible: (condition: string) => `${condition} can still be met with the seats left.`,
    askPivot: "Who is the pivot, just before the falling tail? Pick that person.",
    askPartner: (pivot: string) =>
      `${pivot} is the pivot. Who swaps with ${pivot}? Pick that person.`,
    noPivot: "There is no pivot",
    whyPartner:
      "A letter before the pivot's would repeat line-ups, and a later one from the tail would skip some.",
    spared: {
      ask: (prefix: string) =>
        `No valid line-up starts with ${prefix}, so the branch is cut here. How many complete line-ups does that spare?`,
      why: (waiting: string, product: string, spared: number) =>
        english`${waiting} still wait, and could stand in any order: ${product} = ${spared} line-ups that are never built.`,
    },
    memo: {
      ask: (earlier: string, line: string, conditions: string) =>
        `The search has finished ${earlier}…, and is now at ${line}…. The memo's key is who waits, and which seats are open to each. Do the two share an entry? Conditions: ${conditions || "none"}.`,
      yes: "One entry for both",
      no: "An entry each",
      same: (earlier: string, line: string, waiting: string) =>
        `${earlier} and ${line} leave the same seats open to each of ${waiting}, so the count of the first serves for the second.`,
      other: (person: string, earlier: string, first: string, line: string, second: string) =>
        `The same people wait, but the seats open to ${person} differ: ${first} after ${earlier}, and ${second} after ${line}. So each has its own entry.`,
    },
    seat: (person: string, seat: number) => `${person} in seat ${seat}`,
    start: "Pick two people to swap them, or drag one onto another, until every condition is met.",
    held: (person: string) => `Who should ${person} swap with?`,
    hint: (a: string, b: string) => `Try swapping ${a} and ${b}.`,
    noHint: "A short search found no valid line-up. Try mending one broken condition at a time.",
    noSwap: "Swapping will not help. Can these conditions all hold at once?",
    won: (line: string) =>
      `${line} meets every condition. It is one of the line-ups that the answer counts.`,
    impossible: "No line-up can work",
    hopeless: "The conditions contradict each other, so the answer is 0.",
    notHopeless: "Keep looking: there is a line-up that meets every condition.",
    status: (met: number, count: number) => english`${met} of ${count} condition(s) met`,
  },
  {
    askFull: "이렇게 서면 조건을 모두 만족할까요? 아니라면 어긋나는 조건을 골라 보세요.",
    askPartial:
      "조건을 하나씩 따로 보면 아직 다 만족할 수 있을까요? 안 되는 조건이 있으면 골라 보세요.",
    passes: "모두 만족해요",
    eachCan: "아직 다 가능해요",
    arc: (condition) => `조건 ${condition} 곡선`,
    allMet: "조건을 모두 만족하니 답에 포함해요.",
    goesOn: "아직 불가능해진 조건이 없으니 탐색을 계속해요.",
    cornered: (person) =>
      korean`조건을 하나씩 보면 다 가능해요. 하지만 함께 따지면 ${person}이(가) 설 자리가 없어서 가지치기해요.`,
    recalled: (ways) =>
      korean`아직 불가능해진 조건은 없어요. 메모에 있는 상황이라 탐색하지 않고 ${ways}가지를 바로 더해요.`,
    rejected: "그래서 답에 포함하지 않아요.",
    cut: "그래서 여기서 가지치기해요.",
    doomed: (condition) =>
      korean`남은 자리에 어떻게 서도 조건 ${condition}을(를) 만족할 수 없어요.`,
    possible: (condition) => korean`조건 ${condition}은(는) 남은 자리에 잘 서면 만족할 수 있어요.`,
    askPivot: "내림차순인 꼬리 바로 앞에 선 피벗은 누구일까요? 그 사람을 눌러 보세요.",
    askPartner: (pivot) =>
      korean`${pivot}이(가) 피벗이에요. 누구와 자리를 바꿀까요? 그 사람을 눌러 보세요.`,
    noPivot: "피벗이 없어요",
    whyPartner: "피벗보다 작은 글자면 이미 본 순열로 돌아가고, 더 큰 글자면 순열을 건너뛰게 돼요.",
    spared: {
      ask: (prefix) =>
        korean`${prefix}으로(로) 시작하면 조건을 만족할 수 없어서 여기서 가지치기해요. 끝까지 세워 보지 않아도 되는 경우는 몇 가지일까요?`,
      why: (waiting, product, spared) =>
        korean`남은 ${waiting}은(는) 어떤 순서로든 설 수 있어요. ${product} = ${spared}가지를 만들지 않고 넘어가요.`,
    },
    memo: {
      ask: (earlier, line, conditions) =>
        korean`${earlier}으로(로) 시작하는 경우는 다 세었고, 지금은 ${line} 순서로 섰어요. 메모의 키는 남은 사람과 각자 설 수 있는 자리예요. 둘은 같은 메모를 쓸까요? 조건: ${conditions || "없음"}`,
      yes: "같은 메모를 써요",
      no: "따로 적어요",
      same: (earlier, line, waiting) =>
        korean`${earlier} 뒤에서나 ${line} 뒤에서나 ${waiting}이(가) 설 수 있는 자리가 똑같아요. 그래서 먼저 센 값을 그대로 써요.`,
      other: (person, earlier, first, line, second) =>
        korean`남은 사람은 같지만 ${person}이(가) 설 수 있는 자리가 달라요. ${earlier} 뒤에서는 ${first}번, ${line} 뒤에서는 ${second}번 자리예요. 그래서 메모도 따로 적어요.`,
    },
    seat: (person, seat) => `${seat}번 자리의 ${person}`,
    start: "두 사람을 차례로 누르거나 끌어서 자리를 바꿔요. 조건을 모두 만족하도록 세워 보세요.",
    held: (person) => korean`${person}을(를) 누구와 바꿀까요?`,
    hint: (a, b) => korean`${a}과(와) ${b}의 자리를 바꿔 보세요.`,
    noHint: "잠깐 찾아서는 답이 나오지 않네요. 어긋난 조건을 하나씩 맞춰 보세요.",
    noSwap: "자리를 바꿔서는 풀리지 않아요. 이 조건들을 한꺼번에 만족할 수 있을까요?",
    won: (line) =>
      korean`${line} 순서로 서면 조건을 모두 만족해요. 답에 포함되는 경우 중 하나예요.`,
    impossible: "어떻게 서도 안 돼요",
    hopeless: "조건끼리 모순이라서 답은 0이에요.",
    notHopeless: "더 찾아보세요. 조건을 모두 만족하게 서는 방법이 있어요.",
    status: (met, count) => korean`조건 ${count}개 중 ${met}개 만족`,
  },
);

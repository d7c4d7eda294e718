import type { Exercises } from "../../kit/exercises.js";
import { catalogue } from "../../words/catalogue.js";
import { korean, listed } from "../../words/grammar.js";
import { castOf, conditionsOf, type Group } from "./group.js";
import { isAboutChange } from "./practice/change.js";
import { practiceWords } from "./practice/words.js";
import { changeOf } from "./succession.js";

const PEOPLE_IN_A_COLUMN = 6;
/** With more, a question's options fill the page. */
const MOST = { people: 8, conditions: 12 };

const paperWords = catalogue(
  {
    task: (people: string, conditions: string) =>
      conditions
        ? `How many line-ups of ${people} meet ${conditions}?`
        : `In how many ways can ${people} line up?`,
    askFull: "Does this line-up pass? If not, which condition does it break?",
    askPartial: "Can each condition, taken alone, still be met? If not, which one cannot?",
    askPivot: (line: string) =>
      `The line-up after ${line} in alphabetical order is to be made. Who is the pivot, just before the falling tail?`,
    askPartner: (line: string, pivot: string) =>
      `The line-up after ${line} in alphabetical order is to be made, and ${pivot} is the pivot. Who swaps with ${pivot}?`,
  },
  {
    task: (people, conditions) =>
      conditions
        ? korean`${people}이(가) 다음 조건에 맞게 한 줄로 서는 방법은 몇 가지일까요? ${conditions}`
        : korean`${people}이(가) 한 줄로 서는 방법은 몇 가지일까요?`,
    askFull: "이렇게 서면 조건을 모두 만족할까요? 아니라면 어느 조건이 어긋날까요?",
    askPartial:
      "조건을 하나씩 따로 보면 아직 다 만족할 수 있을까요? 아니라면 어느 조건이 안 될까요?",
    askPivot: (line) =>
      `${line}의 다음 순열을 만들려고 해요. 내림차순인 꼬리 바로 앞에 선 피벗은 누구일까요?`,
    askPartner: (line, pivot) =>
      korean`${line}의 다음 순열을 만들려고 해요. 피벗인 ${pivot}은(는) 누구와 자리를 바꿀까요?`,
  },
);

/** The same whichever way round the conditions, and the two people of each, are written. */
const demandsOf = (input: Group): string[] =>
  conditionsOf(input)
    .map(({ a, b, operator, gap }) => [a, b].sort().join("") + operator + gap)
    .sort();

const exercises: Exercises<"photo"> = {
  firstEdition: [
    ["loose", 3],
    ["tight", 4],
    ["loose", 4],
    ["tight", 5],
  ],
  makers: [
    ["loose", 4],
    ["tight", 4],
    ["tight", 5],
  ],
  columns: (input) =>
    castOf(input).length > MOST.people || input.data.length > MOST.conditions
      ? Number.POSITIVE_INFINITY
      : Math.ceil(castOf(input).length / PEOPLE_IN_A_COLUMN),
  task: (input) => paperWords().task(listed(castOf(input)), input.data.join(", ")),
  working: ({ state }) => state.line,
  ask(scene, { complete }) {
    const [own, shared, { input }, { line }] = [paperWords(), practiceWords(), scene, scene.state];
    if (!isAboutChange(scene))
      return {
        text: complete ? own.askFull : own.askPartial,
        options: [
          ...[...new Set(input.data)].map((label) => ({ label, guess: input.data.indexOf(label) })),
          { label: complete ? shared.passes : shared.eachCan },
        ],
        gist: [castOf(input), line, demandsOf(input)].join(" "),
      };
    const options = [...line].map((label, guess) => ({ label, guess }));
    const pivot = changeOf(scene)?.pivot;
    // One gist for both, as the second question names the first one's answer.
    return pivot === undefined
      ? { text: own.askPivot(line), options: [...options, { label: shared.noPivot }], gist: line }
      : {
          text: own.askPartner(line, line.charAt(pivot)),
          options: options.filter(({ guess }) => guess !== pivot),
          gist: line,
        };
  },
};

export default exercises;

import { catalogue } from "../../words/catalogue.js";

export const codeWords = catalogue(
  { variables: "Variables", notYet: "Take a step to see the variables." },
  { variables: "변수", notYet: "한 단계 진행하면 변수 값이 나와요." },
);

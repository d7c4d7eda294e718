// What a result says, on the page and from the command.

import { english } from "../../words/grammar.js";
import type { Fault, kindOf, Pass } from "../result.js";

export const en = {
  kinds: {
    passed: "No failure found",
    "wrong-answer": "Wrong answer",
    exception: "Exception",
    "stack-overflow": "Stack overflow",
    "time-out": "Time-out",
    "left-over-state": "State left over between calls",
    "syntax-error": "Syntax or compile error",
    "reads-input": "It reads standard input",
    "no-solution": "No solution function",
    "several-solutions": "Which function is the solution?",
  } satisfies Record<ReturnType<typeof kindOf>, string>,
  mayFail: (kind: string) => `May fail on the judge: ${kind.toLowerCase()}`,
  nearLimit: "Slow",
  badAccess: "Out of bounds",
  tried: (tried: NonNullable<Pass["tried"]>) =>
    english`It was right on the judge's ${tried.example} examples, ${tried.edge} edge cases, ${tried.seeded} seeded cases and ${tried.largest} large ones.`,
  noProof: "That is evidence, not proof: the judge's hidden tests differ from ours.",
  slow: (seconds: number) =>
    english`Its slowest case took ${seconds} seconds here. The judge allows 10, on a computer of unknown speed, so it may fail there.`,
  milliseconds: (ms: number) => english`${ms} ms`,
  seconds: (seconds: number) => english`${seconds} s`,
  under: (time: string) => `under ${time}`,
  places: { browser: "in this browser", computer: "on your computer" },
  largest: (time: string, place: string) =>
    `The slowest of the large cases took ${time} ${place}, including the time to pass its input. The judge allows 10 seconds, on a computer of unknown speed.`,
  growth: {
    yours: "Your code",
    listing: "The lesson's code",
    times: (size: number, yours: string, listing: string) =>
      `At size ${size}, your code took ${yours} and the lesson's took ${listing}.`,
    slower: (factor: number) => english`That is about ${factor} times as long.`,
    quicker: "Yours was the quicker.",
    close: "That is about the same.",
    grew: (from: number, to: number, yours: number, listing?: number) =>
      english`From size ${from} to ${to}, your time grew about ${yours} times${listing ? english`, and the lesson's about ${listing} times` : ""}.`,
    steeper: "Yours grew more steeply, so look for work that it does again and again.",
    late: (who: string, size: number, seconds: number) =>
      english`${who} gave no answer within ${seconds} second(s) at size ${size}, so its timing stopped there.`,
    failed: (who: string, size: number, kind: string) =>
      `${who} failed at size ${size} (${kind.toLowerCase()}), so its timing stopped there.`,
    spent: (who: string, size: number) =>
      `${who} used up the time for measuring before size ${size}.`,
    wrong: (size: number) =>
      `Your answer was wrong at size ${size}, so the times may change once that is mended.`,
  },
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  hints: {
    "main-guard":
      'That name is set under if __name__ == "__main__". The judge does not run that part, so the name does not exist there. Move it above the function.',
    "not-in-page":
      "The page lacks what this needs, so nothing is known about the solution. Check it on your own computer.",
    unclosed: "The code ends before a bracket or brace is closed.",
    ended: "The program ended before it returned an answer.",
    "bad-access": "It touched memory that is not its own, as with an index out of range.",
    division: "It divided by zero.",
    aborted: "It was stopped by a failed assertion, damaged memory or a missing return.",
    "no-return": "The function reached its end without returning a value.",
  } satisfies Record<NonNullable<Fault["hint"]>, string>,
  readsInput: (line?: number) =>
    `${line ? `Line ${line}` : "The code"} reads standard input, which the judge does not give. It passes the input as arguments.`,
  endless: "The recursion does not end, even on a small input.",
  deep: "The recursion goes too deep for the stack here. The size of the judge's stack is not known, so it may fail there. A loop with a queue or a stack of your own is safe.",
  timeOut: (seconds: number) =>
    english`No answer within ${seconds} second(s): an endless loop, or too slow.`,
  unknownSpeed:
    "The judge allows 10 seconds, on a computer of unknown speed, so it may fail there.",
  gotAway: "The answer came out right here by luck, so it may fail there.",
  printing: "Printing is what made it slow: with that turned off, it was right and much quicker.",
  wrongType: (type: string) =>
    `It returned a value of type ${type}, which the judge would not accept.`,
  leftOver:
    "It is right on a first call, and wrong after earlier calls, which the judge makes for this problem. Reset every global variable inside the function.",
  ownCall: (line: number) =>
    `Line ${line} calls the solution as a test, and what that call leaves behind spoils the next. Remove it, and reset every global variable inside the function.`,
  skippedTests: (line: number) =>
    `The file's own test code, from line ${line}, fails or ends the program, so it was left out. Remove it before you submit.`,
  whileLoading:
    "This happens as the file is loaded, before the function is called. Remove that part, or mend it.",
  noSolution: "No function takes the judge's arguments. It should look like this:",
  several: (entries: string) => `More than one takes the judge's arguments: ${entries}.`,
  unsteady: "It did not fail the same way twice, so the result may depend on chance or time.",
  minimal: "No single change makes this input smaller and keeps it failing.",
  notMinimal: "This input has not been made as small as it could be.",
  like: (mistake: string, compared: number) =>
    english`On all ${compared} cases compared, it answers like the common mistake “${mistake}”.`,
  earlier: "Called first with",
  input: "Input",
  yours: "Your answer",
  right: "Right answer",
  printed: "It printed",
};

export type Sentences = typeof en;

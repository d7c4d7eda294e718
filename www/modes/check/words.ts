import type { PasteTrouble } from "../../check/pasted.js";
import type { Progress } from "../../check/result.js";
import { en } from "../../check/sentences/en.js";
import { ko } from "../../check/sentences/ko.js";
import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

export const sentences = catalogue(en, ko);

export const checkWords = catalogue(
  {
    title: "Why is my answer wrong?",
    intro: "Paste or drop your solution as it is, and get a small input on which it fails.",
    judgeTakesAll: "The judge seems to take all four languages for this problem.",
    judgeTakesTwo: "The judge seems to take only C++ and Java for this problem.",
    code: (language: string) => `Your ${language} solution`,
    keys: "Tab indents. To leave the editor, press Esc and then Tab.",
    looksLike: (language: string) => `This looks like ${language}.`,
    moveTo: (language: string) => `Move it to ${language}`,
    recent: "My other solutions…",
    size: (lines: number, characters: number) =>
      english`${lines} line(s), ${characters} character(s)`,
    run: "Check my solution",
    private: "Or Ctrl+Enter. It runs in a sandbox in this browser, and is sent nowhere.",
    stages: {
      fetching: "Fetching Python, once",
      starting: "Starting Python",
      testing: "Trying cases",
      shrinking: "Making the failure smaller",
      comparing: "Comparing with known mistakes",
    } satisfies Record<Progress["stage"], string>,
    troubles: {
      "sandbox-unavailable": "This browser would not start the sandbox, so the code was not run.",
      "python-unavailable":
        "Python could not be fetched, so the code was not run. The first use needs a connection.",
    },
    outdated: "The code has changed since it was checked. Check it again.",
    before: "Before the change:",
    fromComputer: "Checked on your computer.",
    fromOutput: "From the pasted output, which does not hold the code.",
    checkEntry: (entry: string) => `Check ${entry}`,
    nameEntry:
      "Name one after your file's name for the test program, or with --entry for the command.",
    reminder: (yours: string, right: string) =>
      `On this input your code answers ${yours}; the right answer is ${right}.`,
    open: "Open it in the player",
    race: "Watch that mistake beside a right strategy",
    onComputer: "Or check it on your own computer",
    needsCompiler: "This language is checked on your own computer, with your own compiler.",
    noPythonHere: "The single file does not hold Python, so it is checked on your own computer.",
    download: (file: string) => `Download ${file}`,
    save: (file: string) => `Save my code as ${file}`,
    steps: {
      get: "Put the test program beside your file.",
      run: "Run:",
      runAnywhere: "In a terminal or PowerShell, run:",
      open: (file: string) => `Drop the ${file} that it writes on this page, or paste its output.`,
    },
    output: "What the test program printed",
    pasted: {
      "no-case":
        "It found a failure, but the input is not whole in this text. Open the file that it wrote.",
      "only-case": "This has an input, but not what your code made of it.",
      "other-lesson": "This output is about another lesson.",
      "not-started":
        "The test did not start: a program or a file was not found. Run it in the folder that holds both files, with the language's tools installed.",
      unknown:
        "This has no verdict in it. Wait for the program to end, and paste all that it printed.",
    } satisfies Record<PasteTrouble, string>,
    withCommand: "With our command installed, this also makes the input small:",
    growth: {
      title: "Why is it slow?",
      offer: "Times your code beside the lesson's, on growing inputs.",
      again: "Measure again",
      timing: "Timing both",
      byCommand: "Our command times your code beside the lesson's, on growing inputs:",
      unit: "time (ms)",
      point: (size: number, time: string) => `${time} at size ${size}`,
      table: "The times as a table",
      method: (place: string) =>
        `Measured ${place}, not on the judge, in one language and on the same inputs. Quick calls are repeated, and the best counts. A time includes passing the input. Each line up the scale is ten times as long.`,
    },
    mistakes: "Common mistakes",
    mistakesNote: "See each fail on a small input, beside a right strategy.",
    see: (mistake: string) => `See “${mistake}” fail`,
  },
  {
    title: "내 답은 왜 틀렸을까요?",
    intro: "풀이를 그대로 붙여 넣거나 파일을 끌어다 놓으면, 틀리는 작은 입력을 찾아 줄게요.",
    judgeTakesAll: "이 문제는 네 언어 모두 제출할 수 있는 것으로 보여요.",
    judgeTakesTwo: "이 문제는 C++과 Java로만 제출할 수 있는 것으로 보여요.",
    code: (language) => `내 ${language} 풀이`,
    keys: "Tab은 들여쓰기예요. 편집기에서 나가려면 Esc를 누른 다음 Tab을 누르세요.",
    looksLike: (language) => `${language} 코드인 것 같아요.`,
    moveTo: (language) => `${language} 칸으로 옮기기`,
    recent: "전에 쓴 풀이…",
    size: (lines, characters) => korean`${lines}줄, ${characters}자`,
    run: "내 풀이 검사하기",
    private: "Ctrl+Enter도 돼요. 코드는 이 브라우저의 샌드박스에서만 실행되고, 전송되지 않아요.",
    stages: {
      fetching: "Python을 받는 중 (처음 한 번만)",
      starting: "Python을 켜는 중",
      testing: "케이스를 넣어 보는 중",
      shrinking: "반례를 줄이는 중",
      comparing: "흔한 실수와 비교하는 중",
    },
    troubles: {
      "sandbox-unavailable": "브라우저가 샌드박스를 막아서 코드를 실행하지 못했어요.",
      "python-unavailable":
        "Python을 받지 못해서 코드를 실행하지 못했어요. 처음 한 번은 인터넷 연결이 필요해요.",
    },
    outdated: "검사한 뒤에 코드가 바뀌었어요. 다시 검사해 보세요.",
    before: "바꾸기 전에는 이랬어요.",
    fromComputer: "내 컴퓨터에서 검사한 결과예요.",
    fromOutput: "붙여 넣은 출력에서 읽은 결과예요. 출력에는 코드가 들어 있지 않아요.",
    checkEntry: (entry) => `${entry} 검사하기`,
    nameEntry:
      "검사 프로그램에서는 파일 이름 뒤에, chalkstep 명령에서는 --entry 뒤에 하나를 적어 주세요.",
    reminder: (yours, right) =>
      korean`이 입력에서 내 코드의 답은 ${yours}, 정답은 ${right}이에요(예요).`,
    open: "이 입력으로 재생하기",
    race: "그 실수를 맞는 풀이와 나란히 보기",
    onComputer: "내 컴퓨터에서 검사하기",
    needsCompiler: "이 언어는 내 컴퓨터에 있는 컴파일러로 검사해요.",
    noPythonHere: "파일 하나로 받은 버전에는 Python이 들어 있지 않아서, 내 컴퓨터에서 검사해요.",
    download: (file) => `${file} 내려받기`,
    save: (file) => `내 코드를 ${file} 파일로 저장`,
    steps: {
      get: "검사 프로그램을 풀이와 같은 폴더에 둬요.",
      run: "실행해요.",
      runAnywhere: "터미널이나 PowerShell에서 실행해요.",
      open: (file) => `새로 생긴 ${file} 파일을 이 페이지에 끌어다 놓거나, 출력을 붙여 넣으세요.`,
    },
    output: "검사 프로그램의 출력",
    pasted: {
      "no-case":
        "틀린 케이스가 있는데, 입력이 여기에 다 들어 있지 않아요. 새로 생긴 파일을 열어 주세요.",
      "only-case": "입력만 있고, 내 코드가 낸 답은 들어 있지 않아요.",
      "other-lesson": "다른 문제를 검사한 출력이에요.",
      "not-started":
        "프로그램이나 파일을 찾지 못해서 검사가 시작되지 않았어요. 그 언어의 도구를 설치하고, 두 파일이 있는 폴더에서 실행해 주세요.",
      unknown: "여기에는 결과가 없어요. 프로그램이 끝난 뒤에 출력을 모두 붙여 넣어 주세요.",
    },
    withCommand: "chalkstep 명령을 설치했다면 반례도 작게 줄여 줘요.",
    growth: {
      title: "왜 느릴까요?",
      offer: "입력을 키워 가며 내 코드와 예시 코드의 실행 시간을 재요.",
      again: "다시 재기",
      timing: "시간을 재는 중",
      byCommand: "이 명령을 실행하면 입력을 키워 가며 내 코드와 예시 코드의 실행 시간을 재 줘요.",
      unit: "시간(ms)",
      point: (size, time) => `크기 ${size}에서 ${time}`,
      table: "표로 보기",
      method: (place) =>
        `채점 서버가 아니라 ${place} 같은 언어, 같은 입력으로 쟀어요. 금방 끝나는 크기는 여러 번 실행해 가장 빠른 기록을 골랐고, 입력을 넘기는 시간도 들어 있어요. 눈금이 한 칸 오를 때마다 10배예요.`,
    },
    mistakes: "흔한 실수",
    mistakesNote: "작은 입력에서 어떻게 틀리는지 맞는 풀이와 나란히 볼 수 있어요.",
    see: (mistake) => `‘${mistake}’ 반례 보기`,
  },
);

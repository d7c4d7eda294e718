import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

export const resultsWords = catalogue(
  {
    results: "Results",
    resultsOf: (title: string) => `Results: ${title}`,
    lead: "Bring in what your students sent. This page grades their answers again.",
    handIns: "Hand-ins",
    paste: "Paste the codes, a whole chat that holds them, or the homework's link",
    grade: "Grade",
    chooseFiles: "Choose files",
    orDrop: "or drop them anywhere on this page",
    refusals: {
      none: (_: number): string => "This text has no code in it. A code starts with CHALK.",
      long: (_: number): string => "This text is past the limit of 2 MiB. Paste it in parts.",
      full: (most: number) =>
        english`This browser holds up to ${most} hand-ins, so none of these were added. Save and clear earlier results, or bring in fewer.`,
    },
    choose: "All homework",
    which: (count: number) => `These hand-ins answer ${count} homeworks. Which do you mean?`,
    students: (count: number) => english`${count} student(s)`,
    outcome: (students: number, others: number) =>
      english`${students} graded, ${others} not counted.`,

    uncounted: (count: number) => english`${count} not counted`,
    dismiss: "Dismiss these",
    more: "Show more",
    pasteNumber: (number: number) => `Paste ${number}`,
    atLine: (source: string, line: number) => `${source}, line ${line}`,
    flaws: {
      damaged: "damaged or cut off. Ask for it again.",
      newer: "made by a newer Chalkstep, or else damaged. Update the page, or ask for it again.",
      empty: "no hand-in is in it. Save a spreadsheet as CSV, and unpack a zip first.",
      huge: "past the limit of 2 MiB for a file.",
      unreadable: "could not be read. For a folder, choose the files in it.",
    },
    foreign: (name: string) => `${name} answered another homework:`,
    repeated: (name: string, place: string) =>
      `${name} again, the same as ${place}. It counts once.`,
    shorter: (name: string, place: string) =>
      `${name} handed in early, and went on. The fuller one counts: ${place}.`,
    differs: (name: string, place: string) =>
      `${name} again, with other answers. The one brought in first counts: ${place}.`,
    countInstead: "Count this one instead",

    table: "Scores by student and concept",
    student: "Student",
    total: "Total",
    wholeClass: "Whole class",
    unanswered: (count: number) => `${count} unanswered`,
    openAny: "Pick a question to open it with this student's answer.",
    removeOne: "Remove this student",
    removeOneAsk: "Erase this student's hand-ins of this homework from this browser?",
    saveCsv: "Save as CSV",
    csv: {
      columns: ["Name", "Right", "Answered", "Questions"],
      concept: (name: string, count: number) => `${name} (of ${count})`,
      question: (number: number) => `Q${number}`,
    },

    mostMissed: "Most missed questions",
    sameConcept: "A question has the same concept for everyone, on each student's own input.",
    noMisses: "Nobody gave a wrong answer.",
    question: (number: number, concept: string) => `Question ${number} · ${concept}`,
    missedBy: (wrong: number, size: number, unanswered: number) =>
      english`${wrong} of ${size} wrong` + (unanswered ? english`, ${unanswered} unanswered` : ""),
    whose: (number: number) => `Whose answer to question ${number}`,
    open: "Open",

    privacy: "Names stay in this browser until you clear them, and are sent nowhere.",
    clearAll: "Clear all names",
    clearAllAsk: "Erase every hand-in, of every homework, from this browser?",
    clearsWork: "The answers of anyone who did homework in this browser go too.",
    clearOne: "Clear this homework's results",
    clearOneAsk: "Erase this homework's hand-ins from this browser? Other homework's stay.",
  },
  {
    results: "숙제 결과",
    resultsOf: (title) => `결과: ${title}`,
    lead: "학생들이 보낸 코드나 파일을 넣으면 이 페이지가 답을 다시 채점해요.",
    handIns: "제출물",
    paste: "제출 코드, 코드가 든 대화 전체, 또는 숙제 링크를 붙여 넣으세요",
    grade: "채점하기",
    chooseFiles: "파일 고르기",
    orDrop: "이 페이지 아무 곳에나 끌어다 놓아도 돼요",
    refusals: {
      none: () => "이 글에는 제출 코드가 없어요. 제출 코드는 CHALK로 시작해요.",
      long: () => "글이 한도인 2 MiB를 넘어요. 나누어 붙여 넣어 주세요.",
      full: (most) =>
        korean`제출물은 한 브라우저에 ${most}개까지 둘 수 있어서 이번 것은 넣지 않았어요. 지난 결과를 저장한 뒤 지우거나, 더 적게 넣어 주세요.`,
    },
    choose: "모든 숙제",
    which: (count) => `숙제 ${count}개의 제출물이 섞여 있어요. 어느 숙제를 채점할까요?`,
    students: (count) => korean`학생 ${count}명`,
    outcome: (students, others) => korean`${students}명을 채점했고 ${others}개는 제외했어요.`,

    uncounted: (count) => korean`채점에서 제외한 제출물 ${count}개`,
    dismiss: "목록 비우기",
    more: "더 보기",
    pasteNumber: (number) => `붙여넣기 ${number}`,
    atLine: (source, line) => `${source}, ${line}번째 줄`,
    flaws: {
      damaged: "손상됐거나 잘렸어요. 다시 받아 주세요.",
      newer:
        "더 새로운 Chalkstep에서 만들었거나 손상됐어요. 페이지를 업데이트하거나 다시 받아 주세요.",
      empty:
        "제출물이 들어 있지 않아요. 스프레드시트는 CSV로 저장하고, 압축 파일은 풀어서 넣어 주세요.",
      huge: "파일 한도인 2 MiB를 넘어요.",
      unreadable: "읽을 수 없어요. 폴더라면 그 안의 파일을 골라 주세요.",
    },
    foreign: (name) => `“${name}”의 제출물인데 다른 숙제예요:`,
    repeated: (name, place) => `“${name}”의 중복 제출이라 한 번만 채점해요. 같은 제출물: ${place}`,
    shorter: (name, place) =>
      `“${name}”의 제출물인데 도중에 낸 것이에요. 더 많이 푼 쪽을 채점해요: ${place}`,
    differs: (name, place) =>
      `“${name}”의 제출물이 또 있는데 답이 달라요. 먼저 넣은 쪽을 채점해요: ${place}`,
    countInstead: "이것으로 채점하기",

    table: "학생별, 개념별 점수",
    student: "학생",
    total: "합계",
    wholeClass: "반 전체",
    unanswered: (count) => `무응답 ${count}`,
    openAny: "문제를 고르면 이 학생의 답과 함께 그 장면이 열려요.",
    removeOne: "이 학생 지우기",
    removeOneAsk: "이 학생이 낸 이 숙제의 제출물을 이 브라우저에서 지울까요?",
    saveCsv: "CSV로 저장",
    csv: {
      columns: ["이름", "맞힌 수", "답한 수", "문제 수"],
      concept: (name, count) => `${name} (${count}문제)`,
      question: (number) => `${number}번`,
    },

    mostMissed: "많이 틀린 문제",
    sameConcept: "번호가 같은 문제는 묻는 개념이 같고, 입력만 학생마다 달라요.",
    noMisses: "틀린 답을 낸 학생이 없어요.",
    question: (number, concept) => `${number}번 · ${concept}`,
    missedBy: (wrong, size, unanswered) =>
      korean`${size}명 중 ${wrong}명 오답` + (unanswered ? korean`, ${unanswered}명 무응답` : ""),
    whose: (number) => `${number}번을 틀린 학생`,
    open: "장면 열기",

    privacy: "이름은 지우기 전까지 이 브라우저에만 있고, 어디로도 전송되지 않아요.",
    clearAll: "이름 모두 지우기",
    clearAllAsk: "모든 숙제의 제출물을 이 브라우저에서 전부 지울까요?",
    clearsWork: "이 브라우저에서 숙제를 풀던 기록도 함께 지워져요.",
    clearOne: "이 숙제의 결과 지우기",
    clearOneAsk: "이 숙제의 제출물을 이 브라우저에서 지울까요? 다른 숙제의 제출물은 남아요.",
  },
);

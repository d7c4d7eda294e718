import type { Flaw } from "../../kit/jobs/homework.js";
import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

type Limits = Record<"name" | "title" | "questions", number>;
type Refusals = Partial<Record<Flaw, string>>;

export const homeworkWords = catalogue(
  {
    homework: "Homework",
    untitled: (tag: string) => `Homework ${tag}`,
    questions: (count: number) => english`${count} question(s)`,
    badLink: (flaw: Flaw): string =>
      flaw === "newer"
        ? "This homework was set with a newer Chalkstep. Update the page to open it."
        : "This homework's link is cut off or damaged. Ask for the whole link.",
    refusal: (flaw: Flaw, limits: Limits, concepts: number) =>
      (
        ({
          noName: "Enter your name or number.",
          longName: `A name may have up to ${limits.name} characters.`,
          longTitle: `A title may have up to ${limits.title} characters.`,
          noConcept: "Tick at least one lesson or concept.",
          fewQuestions: `${concepts} concepts need at least ${concepts} questions. Ask more, or tick fewer.`,
          manyQuestions: `A homework may have up to ${limits.questions} questions.`,
        }) as Refusals
      )[flaw],
    erase: "Erase",

    setting: "Set homework",
    settingLead:
      "One link for the class. Each student gets inputs of their own, and sends back a code.",
    whatToAsk: "What to ask about",
    title: "Title",
    titleHint: "Week 7",
    count: "Questions",
    make: "Make the link",
    sendLink: "Send this link to the class",
    copyLink: "Copy link",
    local:
      "This address works only on this computer. For a class, set the homework on a hosted site.",
    tryIt: "Try it",
    results: "Results",
    another: "Set another",
    earlier: "Homework in this browser",
    forget: "Remove",
    forgetAsk: "Take this homework off the list? Its link goes on working, and its hand-ins stay.",
    practiceForTeacher:
      "This is practice, and no proof against cheating: a student can look up the answers, start again or use another's name.",

    howItGoes:
      "Your name decides your questions. Each answer is final, and is then explained. At the end you get a code to send to your teacher.",
    name: "Your name or number",
    nameHint: (most: number) =>
      `Up to ${most} characters; spaces and capitals make no difference. If a classmate has your name, add your number.`,
    start: "Start",
    begun:
      "This homework was begun in this browser. If that was you, enter the same name to go on.",
    practiceForStudent:
      "This is practice, and no proof against cheating. Your name and answers stay in this browser until you send them yourself.",
    kept: "Your answers are kept in this browser. You can close the tab, and go on later under the same name.",
    handIn: "Hand in",
    handInEarly: "Hand in early",
    left: (count: number) =>
      english`If you hand in now, ${count} question(s) will count as unanswered.`,
    goOn: "Go on answering",
    sendCode:
      "Nothing has been sent yet. Send your teacher this code, or the file. Either holds your name and answers, and no score.",
    copyCode: "Copy code",
    save: "Save as a file",
    switchStudent: "Switch student",
    eraseMine: "Erase my work",
    eraseAsk:
      "Erase your name and answers from this browser? A code that you have sent still counts.",
  },
  {
    homework: "숙제",
    untitled: (tag) => `숙제 ${tag}`,
    questions: (count) => `${count}문제`,
    badLink: (flaw) =>
      flaw === "newer"
        ? "더 새로운 Chalkstep에서 낸 숙제예요. 페이지를 업데이트한 다음 열어 주세요."
        : "숙제 링크가 잘렸거나 손상됐어요. 링크 전체를 다시 받아 주세요.",
    refusal: (flaw, limits, concepts) =>
      (
        ({
          noName: "이름이나 학번을 입력해 주세요.",
          longName: `이름은 ${limits.name}자까지 쓸 수 있어요.`,
          longTitle: `제목은 ${limits.title}자까지 쓸 수 있어요.`,
          noConcept: "단원이나 개념을 하나 이상 골라 주세요.",
          fewQuestions: `개념 ${concepts}개를 물으려면 ${concepts}문제 이상이어야 해요. 문제 수를 늘리거나 개념을 줄여 주세요.`,
          manyQuestions: `숙제 하나에 ${limits.questions}문제까지 낼 수 있어요.`,
        }) as Refusals
      )[flaw],
    erase: "지우기",

    setting: "숙제 내기",
    settingLead:
      "반 전체에 링크 하나만 보내세요. 학생마다 다른 입력으로 풀고 제출 코드를 보내와요.",
    whatToAsk: "무엇을 물어볼까요?",
    title: "제목",
    titleHint: "7주차",
    count: "문제 수",
    make: "링크 만들기",
    sendLink: "이 링크를 학생들에게 보내세요",
    copyLink: "링크 복사",
    local:
      "이 주소는 이 컴퓨터에서만 열려요. 학생들에게 보내려면 호스팅한 사이트에서 숙제를 내 주세요.",
    tryIt: "풀어 보기",
    results: "결과 보기",
    another: "다른 숙제 내기",
    earlier: "이 브라우저에 있는 숙제",
    forget: "목록에서 빼기",
    forgetAsk: "이 숙제를 목록에서 지울까요? 링크는 계속 열리고, 받은 제출물도 그대로 남아요.",
    practiceForTeacher:
      "연습용이라 부정행위를 막지는 못해요. 학생이 답을 찾아보거나, 다시 풀거나, 남의 이름을 쓸 수 있어요.",

    howItGoes:
      "이름에 따라 나만의 문제가 나와요. 한 번 낸 답은 바꿀 수 없고, 답하면 바로 풀이를 보여 줘요. 다 풀면 선생님께 보낼 제출 코드가 나와요.",
    name: "이름 또는 학번",
    nameHint: (most) =>
      `${most}자까지 쓸 수 있고, 띄어쓰기와 대소문자는 상관없어요. 이름이 같은 친구가 있으면 번호도 함께 써 주세요.`,
    start: "시작하기",
    begun:
      "이 브라우저에 풀던 기록이 있어요. 내 기록이라면 같은 이름을 입력해 이어서 풀 수 있어요.",
    practiceForStudent:
      "연습용이라 부정행위를 막지는 못해요. 이름과 답은 직접 보내기 전까지 이 브라우저에만 있어요.",
    kept: "답은 이 브라우저에 저장돼요. 탭을 닫아도 같은 이름으로 이어서 풀 수 있어요.",
    handIn: "제출하기",
    handInEarly: "여기까지만 제출하기",
    left: (count) => korean`지금 제출하면 남은 ${count}문제는 무응답으로 처리돼요.`,
    goOn: "이어서 풀기",
    sendCode:
      "아직 선생님께 전달되지 않았어요. 이 코드나 파일을 선생님께 보내 주세요. 이름과 고른 답만 들어 있고 점수는 들어 있지 않아요.",
    copyCode: "코드 복사",
    save: "파일로 저장",
    switchStudent: "다른 학생이 풀기",
    eraseMine: "내 기록 지우기",
    eraseAsk: "이 브라우저에서 내 이름과 답을 지울까요? 이미 보낸 코드는 그대로 채점돼요.",
  },
);

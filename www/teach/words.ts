import { catalogue } from "../words/catalogue.js";

export const teachWords = catalogue(
  {
    headline: "Teach",
    lead: "It all works by links and files, so nobody needs an account.",
    ready: {
      title: "Give a ready deck",
      note: "45 minutes each, with a projector and one device for each pair of students.",
    },
    deck: {
      title: "Make your own deck",
      note: "In any lesson, open Share and choose “Add this moment”.",
      action: "Open my decks",
    },
    homework: {
      title: "Set homework",
      note: "Send one link. Each student gets questions of their own, and hands in a code.",
      action: "Choose the questions",
    },
    results: {
      title: "See results",
      note: "Paste the codes or drop the files, and see who understood what.",
      action: "Grade hand-ins",
    },
    worksheet: {
      title: "Print a worksheet",
      note: "Exercises to do on paper, with an answer key.",
      action: "Make a worksheet",
    },
    lesson: "Lesson",
    offline: "No network in the room? Take all of Chalkstep on a USB stick.",
  },
  {
    headline: "가르치기",
    lead: "링크와 파일만 주고받으면 돼요. 선생님도 학생도 가입할 필요가 없어요.",
    ready: {
      title: "준비된 자료로 수업하기",
      note: "45분 수업이에요. 프로젝터와 학생 두 명에 기기 한 대만 있으면 돼요.",
    },
    deck: {
      title: "수업 자료 직접 만들기",
      note: "어느 문제에서든 ‘공유’를 열고 ‘이 장면 담기’를 누르세요.",
      action: "내 수업 자료 열기",
    },
    homework: {
      title: "숙제 내기",
      note: "링크 하나만 보내세요. 학생마다 다른 문제를 풀고 제출 코드를 내요.",
      action: "문제 고르기",
    },
    results: {
      title: "결과 보기",
      note: "제출 코드를 붙여 넣거나 파일을 끌어다 놓으면 누가 무엇을 이해했는지 보여요.",
      action: "채점하기",
    },
    worksheet: {
      title: "학습지 인쇄하기",
      note: "종이에 푸는 문제와 정답지를 만들어요.",
      action: "학습지 만들기",
    },
    lesson: "단원",
    offline: "교실에 인터넷이 안 되나요? Chalkstep 전체를 USB에 담아 가세요.",
  },
);

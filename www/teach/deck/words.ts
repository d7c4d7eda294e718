import { notify } from "../../ui/notices.js";
import { catalogue, type Sentences, tell } from "../../words/catalogue.js";
import { explain } from "../../words/explain.js";
import { english as en, korean as ko } from "../../words/grammar.js";
import { type Deck, MOST, type Problem, Refusal } from "./format.js";

const MIB = MOST.bytes / 2 ** 20;

const problems: Sentences<Problem, "code"> = {
  notJson: ({ line, detail }) =>
    `The deck is damaged or cut off${line ? en`, at line ${line}` : ""} (${detail}).`,
  notDeck: () => 'This is not a deck: it lacks "format": "chalkstep-deck".',
  noVersion: () => 'The deck needs "version": 1.',
  newer: () => "This deck was saved by a newer Chalkstep. Update the page to open it.",
  noSlides: () => 'The deck needs a list of "slides", with at least one.',
  badTitle: () => 'The deck\'s "title" must be text, in quotes.',
  badSlide: ({ slide }) =>
    `Slide ${slide} must be { "link": "…", "note": "…" }, with text in both.`,
  manySlides: () => en`A deck holds up to ${MOST.slides} slides.`,
  longTitle: () => en`A title may have up to ${MOST.title} characters.`,
  longNote: ({ slide }) => en`The note of slide ${slide} has more than ${MOST.note} characters.`,
  longLinks: () =>
    en`A deck's links, with their inputs, may have up to ${MOST.links} characters in all. Use a smaller input, or another deck.`,
  hugeFile: () => `A deck may have up to ${MIB} MiB.`,
  cutLink: () => "This deck's link is cut off or damaged. Ask for the whole link, or for the file.",
  missing: () =>
    "This browser does not have that deck. Open its file, or the link that Copy link gives on the deck's page.",
};

export const deckWords = catalogue(
  {
    deck: "Deck",
    decks: "Decks",
    untitled: "Untitled deck",
    title: "Title of the deck",
    sized: (title: string, slides: number) => `${title} (${slides})`,
    mine: "My decks",
    readyOnes: "Ready decks",
    newDeck: "New deck",
    origins: {
      own: "Kept in this browser as you edit.",
      opened: "Opened from a link or a file. Editing makes a copy of your own.",
      ready: "A ready deck. Editing makes a copy of your own.",
    },
    how: "A deck is a class in slides, and every slide is live. Open a lesson, go to a moment worth showing, and choose Share, then Add this moment, or just press the / key.",
    more: "To add a slide, press the / key in any lesson, or look under Share. To change a slide's moment, open it, go to the new one, and choose Replace the slide.",
    give: "Give the deck",
    keep: "Keep a copy",
    copied: "This is now your own copy, under My decks.",
    discard: "Delete the deck",
    discarded: (title: string) => `Deleted “${title}”.`,
    tooLong: (length: number) =>
      en`The link has ${length} characters, too long for chat and mail. Send the file instead.`,
    unkept:
      "The browser's storage is blocked or full, so this deck may go with the tab. Save it as a file.",
    overLimit: (length: number, most: number) =>
      en`This has ${length} characters, and is not kept until it has ${most} or fewer.`,

    section: "Slides for a class",
    note: "Note",
    noteOf: (slide: number) => `Note of slide ${slide}`,
    noteHint: "A note to show with it",
    addTo: "Deck to add to",
    keyAdds: "The / key adds a moment too.",
    enterAdds: "Enter adds it, and Shift+Enter starts a new line.",
    added: (slide: number, title: string) => `Added as slide ${slide} of “${title}”.`,
    already: (slide: number, title: string) => `This is slide ${slide} of “${title}” already.`,
    open: "Open the deck",
    noCode: "The slide opens Check my code. It holds no solution, result or recording.",
    unread: "The text in the box has an error, so the slide holds the last good input.",

    kind: "What the slide does",
    kinds: { still: "Shows a step", range: "Plays a range", question: "Asks its question" },
    at: "Step",
    step: (step: number) => en`step ${step}`,
    steps: (from: number, to: number) => en`steps ${from}–${to}`,
    onward: (from: number) => en`step ${from} to the end`,
    asks: (step: number) => en`the first question from step ${step}`,
    fromBeat: (beat: number) => `from part ${beat}`,
    race: (own: string, rival: string) => `${own} against ${rival}`,
    tools: {
      up: (slide: number) => `Move slide ${slide} up`,
      down: (slide: number) => `Move slide ${slide} down`,
      remove: (slide: number) => `Remove slide ${slide}`,
    },
    place: (slide: number) => `Move slide ${slide} to another number`,
    moved: (from: number, to: number) => `Slide ${from} is now slide ${to}.`,
    removed: (slide: number) => `Removed slide ${slide}.`,

    previous: "Previous slide",
    next: "Next slide",
    atEnd: "That was the last slide.",
    back: "Back to the slide",
    again: "Play it again",
    replace: "Replace the slide",
    replaced: (slide: number) => `Slide ${slide} now shows this moment.`,
    list: "All slides",
    leave: "Leave the deck",
    astray: (slides: number[]) =>
      slides.length > 1
        ? `Slides ${slides.join(", ")} link to no lesson of this page, so they show only their notes.`
        : `Slide ${slides} links to no lesson of this page, so it shows only its note.`,
    problems,
  },
  {
    deck: "수업 자료",
    decks: "수업 자료",
    untitled: "제목 없는 자료",
    title: "수업 자료 제목",
    sized: (title, slides) => `${title} (${slides}장)`,
    mine: "내 수업 자료",
    readyOnes: "준비된 자료",
    newDeck: "새 자료",
    origins: {
      own: "고치는 대로 이 브라우저에 저장돼요.",
      opened: "링크나 파일로 받은 자료예요. 고치면 내 사본이 생겨요.",
      ready: "준비된 자료예요. 고치면 내 사본이 생겨요.",
    },
    how: "장면을 슬라이드로 모아 수업 자료를 만들어요. 슬라이드마다 그 자리에서 직접 돌려 볼 수 있어요. 문제를 열고 보여 줄 장면으로 간 다음, ‘공유’에서 ‘이 장면 담기’를 누르거나 / 키를 누르세요.",
    more: "슬라이드를 더 담으려면 문제 화면에서 / 키나 ‘공유’를 누르세요. 장면을 바꾸려면 슬라이드를 열고 원하는 장면으로 가서 ‘이 장면으로 바꾸기’를 누르세요.",
    give: "발표 시작",
    keep: "내 자료로 복사",
    copied: "‘내 수업 자료’에 사본을 만들었어요.",
    discard: "자료 삭제",
    discarded: (title) => ko`‘${title}’을(를) 삭제했어요.`,
    tooLong: (length) =>
      ko`링크가 ${length}자라서 메신저나 메일로 보내기 어려워요. 파일로 보내 주세요.`,
    unkept:
      "브라우저 저장 공간이 막혀 있거나 가득 차서, 탭을 닫으면 이 자료가 사라질 수 있어요. 파일로 저장해 두세요.",
    overLimit: (length, most) => ko`지금 ${length}자예요. ${most}자 이하로 줄여야 저장돼요.`,

    section: "수업 자료 만들기",
    note: "메모",
    noteOf: (slide) => `${slide}번 슬라이드의 메모`,
    noteHint: "함께 보여 줄 메모",
    addTo: "담을 자료",
    keyAdds: "/ 키로도 담을 수 있어요.",
    enterAdds: "Enter로 담고, Shift+Enter로 줄을 바꿔요.",
    added: (slide, title) => `‘${title}’의 ${slide}번 슬라이드로 담았어요.`,
    already: (slide, title) => `이미 ‘${title}’의 ${slide}번 슬라이드로 담은 장면이에요.`,
    open: "자료 열기",
    noCode: "슬라이드는 ‘내 코드 검사’ 화면만 열어요. 풀이, 검사 결과, 실행 기록은 담기지 않아요.",
    unread: "입력에 오류가 있어서 슬라이드에는 오류가 나기 전의 입력이 담겨요.",

    kind: "슬라이드 종류",
    kinds: { still: "한 장면 보여 주기", range: "구간 재생하기", question: "문제 내기" },
    at: "단계",
    step: (step) => ko`${step}단계`,
    steps: (from, to) => ko`${from}~${to}단계`,
    onward: (from) => ko`${from}단계부터 끝까지`,
    asks: (step) => ko`${step}단계부터 나오는 첫 문제`,
    fromBeat: (beat) => `${beat}번째 장면부터`,
    race: (own, rival) => `${own} 대 ${rival}`,
    tools: {
      up: (slide) => `${slide}번 슬라이드 위로`,
      down: (slide) => `${slide}번 슬라이드 아래로`,
      remove: (slide) => `${slide}번 슬라이드 빼기`,
    },
    place: (slide) => `${slide}번 슬라이드를 옮길 번호`,
    moved: (from, to) => `${from}번 슬라이드를 ${to}번으로 옮겼어요.`,
    removed: (slide) => `${slide}번 슬라이드를 뺐어요.`,

    previous: "이전 슬라이드",
    next: "다음 슬라이드",
    atEnd: "마지막 슬라이드예요.",
    back: "슬라이드로 돌아가기",
    again: "구간 다시 재생",
    replace: "이 장면으로 바꾸기",
    replaced: (slide) => `${slide}번 슬라이드를 이 장면으로 바꿨어요.`,
    list: "슬라이드 목록",
    leave: "수업 자료 닫기",
    astray: (slides) =>
      `${slides.join(", ")}번 슬라이드는 링크가 이 페이지의 문제를 가리키지 않아서 메모만 나와요.`,
    problems: {
      notJson: ({ line, detail }) =>
        `수업 자료가 ${line ? ko`${line}번째 줄에서 ` : ""}손상됐거나 잘렸어요(${detail}).`,
      notDeck: () => '수업 자료가 아니에요. "format": "chalkstep-deck"이 없어요.',
      noVersion: () => '수업 자료에는 "version": 1이 있어야 해요.',
      newer: () => "새 버전의 Chalkstep에서 저장한 자료예요. 페이지를 업데이트한 뒤 열어 주세요.",
      noSlides: () => '"slides" 목록에 슬라이드가 한 장 이상 있어야 해요.',
      badTitle: () => '"title"은 따옴표로 감싼 글이어야 해요.',
      badSlide: ({ slide }) =>
        `${slide}번 슬라이드는 { "link": "…", "note": "…" } 꼴이어야 하고, 둘 다 글이어야 해요.`,
      manySlides: () => ko`슬라이드는 ${MOST.slides}장까지 담을 수 있어요.`,
      longTitle: () => ko`제목은 ${MOST.title}자까지 쓸 수 있어요.`,
      longNote: ({ slide }) => ko`${slide}번 슬라이드의 메모가 ${MOST.note}자를 넘어요.`,
      longLinks: () =>
        ko`한 자료의 링크는 입력까지 합쳐 ${MOST.links}자까지예요. 입력을 줄이거나 다른 자료에 담아 주세요.`,
      hugeFile: () => `수업 자료는 ${MIB} MiB까지만 돼요.`,
      cutLink: () => "수업 자료 링크가 잘렸거나 손상됐어요. 링크 전체나 파일을 다시 받아 주세요.",
      missing: () =>
        "이 브라우저에는 그 수업 자료가 없어요. 자료 파일이나, 자료 화면의 ‘링크 복사’로 만든 링크를 열어 주세요.",
    },
  },
);

export const titleOf = ({ title }: Deck): string => title.trim() || deckWords().untitled;

/** Whatever was thrown, in the reader's language. */
export const reason = (error: unknown): string =>
  error instanceof Refusal
    ? tell(deckWords().problems, "code", error.problem, undefined)
    : explain(error);

/** Does it, or says why not. */
export function orSay(action: () => unknown): void {
  try {
    action();
  } catch (error) {
    notify({ text: () => reason(error), tone: "error" });
  }
}

import { catalogue } from "../words/catalogue.js";
import { english, korean } from "../words/grammar.js";

export const shareWords = catalogue(
  {
    link: "Link and file",
    copyLink: "Copy link",
    save: "Save as a file",
    tooLong: (length: number) =>
      english`A link to this input would be ${length} characters, too long for chat and mail. Send the file instead.`,
    unread:
      "The text in the box has an error, so a link holds the last good input. The file holds your text.",
    local:
      "This address works only on this computer. For others, send the file or put the site on a host.",
    literal: "Copy the input as",
    picture: "Pictures",
    png: "This picture (PNG)",
    from: "From step",
    to: "to step",
    gif: "Animation (GIF)",
    motion: "With motion",
    frames: (frames: number, limit: number) =>
      english`At this step size the GIF has ${frames} frame(s); the limit is ${limit}.`,
    lines: "Whole run (JSON Lines)",
    manyLines: (limit: number) => english`JSON Lines holds the first ${limit} steps of this run.`,
    embed: "Copy embed code",
    loop: "Play in a loop",
    embedsAll: "It shows the whole run, unless you set a range above.",
    embedsRange: (from: number, to: number) => english`It shows steps ${from} to ${to}.`,
    embedsLocally: "From this address it works only on this computer.",
    watchFirst: "Open Watch to export pictures.",
    finishFirst: "Finish drawing to export pictures.",
    worksheet: "Worksheet",
    more: "More",
    offlineNote: "All of Chalkstep, for a USB stick or a room with no network.",
  },
  {
    link: "링크와 파일",
    copyLink: "링크 복사",
    save: "파일로 저장",
    tooLong: (length) =>
      korean`이 입력을 링크에 담으면 ${length}자라서 메신저나 메일로 보내기 어려워요. 파일로 보내 주세요.`,
    unread:
      "입력에 오류가 있어서 링크에는 오류가 나기 전의 입력이 들어가요. 파일에는 쓴 그대로 저장돼요.",
    local:
      "이 주소는 이 컴퓨터에서만 열려요. 다른 사람에게는 파일을 보내거나 사이트를 호스팅해 주세요.",
    literal: "입력을 코드로 복사",
    picture: "그림",
    png: "지금 그림 (PNG)",
    from: "시작 단계",
    to: "끝 단계",
    gif: "움직이는 그림 (GIF)",
    motion: "움직임 넣기",
    frames: (frames, limit) =>
      korean`지금 단계 크기로는 GIF가 ${frames}장이에요. ${limit}장까지 만들 수 있어요.`,
    lines: "실행 전체 (JSON Lines)",
    manyLines: (limit) => korean`JSON Lines에는 처음 ${limit}단계까지만 들어가요.`,
    embed: "퍼가기 코드 복사",
    loop: "반복 재생",
    embedsAll: "위에서 범위를 정하지 않으면 실행 전체를 보여 줘요.",
    embedsRange: (from, to) => korean`${from}단계부터 ${to}단계까지 보여 줘요.`,
    embedsLocally: "지금 주소로는 이 컴퓨터에서만 보여요.",
    watchFirst: "그림은 ‘보기’에서 내보낼 수 있어요.",
    finishFirst: "‘그리기 끝’을 누르면 그림을 내보낼 수 있어요.",
    worksheet: "학습지",
    more: "더 보기",
    offlineNote: "Chalkstep 전체가 들어 있어요. USB에 담아 인터넷 없는 교실에서도 쓰세요.",
  },
);

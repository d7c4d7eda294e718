import { catalogue } from "../../words/catalogue.js";

/** What to do about a picture that is too large to take in at once, by what is in the hand. */
export const cueWords = catalogue(
  {
    mouse: {
      read: "Scroll on the picture to zoom in",
      pick: "Too small to pick: click or scroll to zoom in",
      move: "Drag to move around",
      moveAside: "Hold Shift and drag to move around",
    },
    touch: {
      read: "Pinch to zoom in",
      pick: "Too small to pick: tap or pinch to zoom in",
      move: "Drag to move around",
      moveAside: "Drag with two fingers to move around",
    },
  },
  {
    mouse: {
      read: "그림 위에서 스크롤하면 확대돼요",
      pick: "칸이 너무 작아요. 클릭하거나 스크롤해서 확대하세요",
      move: "끌면 다른 곳을 볼 수 있어요",
      moveAside: "Shift를 누른 채 끌면 다른 곳을 볼 수 있어요",
    },
    touch: {
      read: "두 손가락을 벌리면 확대돼요",
      pick: "칸이 너무 작아요. 보고 싶은 곳을 눌러 확대하세요",
      move: "끌면 다른 곳을 볼 수 있어요",
      moveAside: "두 손가락으로 끌면 다른 곳을 볼 수 있어요",
    },
  },
);

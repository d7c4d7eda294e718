import { catalogue } from "../../words/catalogue.js";
import { english, korean } from "../../words/grammar.js";

export const viewWords = catalogue(
  {
    part: (shown: number, total: number) => english`${shown} of ${total} shown`,
    graph: {
      empty: "The graph appears\nonce its nodes are known.",
      accepted: "accepted",
      rejected: "rejected",
      waiting: "waiting",
      remembered: "on the heap",
      loop: "the loop it would close",
      cut: "one side of the cut",
      across: "also across, and no cheaper",
      outOfSight: "joined out of sight",
    },
    forest: {
      empty: "The forest appears\nonce the edges are sorted.",
      parent: "arrow to the parent",
      now: "in play",
      former: "pointer before compression",
      size: (size: number) => english`size ${size}`,
      hidden: (count: number) => english`${count} more`,
      root: (name: string, size: number) => english`${name} is a root, of size ${size}`,
    },
    heap: {
      empty: "The priority queue\nis empty.",
      rule: "no child is smaller than its parent",
      sift: "the way of the sift",
      popped: "popped",
      useless: "no longer of use",
      array: "Array",
      next: "Next out",
    },
  },
  {
    part: (shown, total) => korean`${total}개 중 ${shown}개만 표시`,
    graph: {
      empty: "정점이 정해지면\n그래프가 나와요.",
      accepted: "고른 간선",
      rejected: "버린 간선",
      waiting: "아직 안 본 간선",
      remembered: "힙에 든 간선",
      loop: "고르면 생길 사이클",
      cut: "컷의 한쪽",
      across: "컷을 넘는 다른 간선",
      outOfSight: "화면 밖에서 이어짐",
    },
    forest: {
      empty: "간선을 정렬하고 나면\n트리가 나와요.",
      parent: "부모를 가리키는 화살표",
      now: "지금 보는 곳",
      former: "경로 압축 전의 화살표",
      size: (size) => korean`크기 ${size}`,
      hidden: (count) => korean`${count}개 생략`,
      root: (name, size) => korean`${name}은(는) 크기가 ${size}인 트리의 루트`,
    },
    heap: {
      empty: "우선순위 큐가\n비어 있어요.",
      rule: "부모는 자식보다 작거나 같아요",
      sift: "자리를 바꾼 경로",
      popped: "꺼낸 값",
      useless: "이제 쓸모없는 값",
      array: "배열",
      next: "꺼낼 순서",
    },
  },
);

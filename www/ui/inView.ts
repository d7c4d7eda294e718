import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The field being typed in, until Enter or a click asks for a result. */
let typedIn: EventTarget | null | undefined;
addEventListener("input", ({ target }) => (typedIn = target), true);
addEventListener("click", () => (typedIn = undefined), true);
addEventListener("keydown", ({ key }) => (typedIn = key === "Enter" ? undefined : typedIn), true);

/**
 * Scrolls each element in turn into view, as little as it takes, whenever any of `news` changes.
 * It leaves the page alone as it opens, and never takes it from someone who is typing.
 */
export function useInView(elements: RefObject<Element | null>[], news: unknown[]): void {
  const isOpen = useRef(false);
  useLayoutEffect(() => {
    if (isOpen.current && typedIn !== document.activeElement)
      for (const { current } of elements) current?.scrollIntoView({ block: "nearest" });
    isOpen.current = true;
  }, news);
}

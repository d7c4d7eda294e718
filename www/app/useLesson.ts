import { useMemo } from "preact/hooks";
import type { Cover, Lesson } from "../kit/lesson.js";
import { useLoaded } from "../ui/Loaded.js";

/** The lesson behind a cover, once it has been fetched. */
export function useLesson(cover: Cover): { lesson?: Lesson; failed: boolean } {
  const { module, failed } = useLoaded(cover.watch);
  return { lesson: useMemo(() => module && { ...cover, ...module.default }, [module]), failed };
}

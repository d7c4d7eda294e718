import { useMemo } from "preact/hooks";
import type { HandIn } from "../../kit/jobs/homework.js";
import { type Job, useJob } from "../../kit/jobs/useJob.js";
import { graded } from "./pile.js";
import type { Student } from "./scores.js";

function useHalf(handIns: HandIn[], half: number): Job<unknown> {
  const codes = useMemo(
    () =>
      handIns.map(({ code }) => code).filter((code, at) => at % 2 === half && !graded.has(code)),
    [handIns],
  );
  const job = useJob("grade", codes.length > 0 ? [codes] : undefined);
  useMemo(() => {
    for (const [at, marks] of job.value?.entries() ?? []) graded.set(codes[at] as string, marks);
  }, [job.value]);
  return job;
}

/** The hand-ins with their marks, once all have them. Two workers share what is not graded yet. */
export function useGrading(handIns: HandIn[]): { students?: Student[]; job: Job<unknown> } {
  const jobs = [useHalf(handIns, 0), useHalf(handIns, 1)] as const;
  const unfinished = jobs.filter(({ state }) => state !== "done" && state !== "idle");
  const students = useMemo(() => {
    if (unfinished.length > 0) return undefined;
    return handIns.map((handIn) => ({ ...handIn, marks: graded.get(handIn.code) ?? [] }));
  }, [handIns, unfinished.length]);
  const forAll = (action: "cancel" | "restart") => () => {
    for (const job of unfinished) job[action]();
  };
  const job = {
    ...(unfinished[0] ?? jobs[0]),
    cancel: forAll("cancel"),
    restart: forAll("restart"),
  };
  return { students, job };
}

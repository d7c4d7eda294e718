/** Skips the test, saying so, when a program is missing. CI must have them all. */
export function need(isThere, program, context) {
  if (isThere) return;
  if (process.env.CI) throw new Error(`${program} is missing, and CI may skip nothing`);
  console.warn(`Skipped "${context.task.name}": ${program} was not found.`);
  context.skip();
}

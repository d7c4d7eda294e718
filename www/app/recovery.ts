// What the page does when the engine stops.

import { onTrap } from "../lib/engine.js";
import { engineEpoch } from "../platform/engine.js";
import { notify } from "../ui/notices.js";
import { words } from "../words/index.js";

let lastTrap = Number.NEGATIVE_INFINITY;

onTrap(() => {
  const restart = () => engineEpoch.value++;
  // An input that traps at once would otherwise restart the engine for ever.
  const isRepeated = performance.now() - lastTrap < 1000;
  lastTrap = performance.now();
  if (!isRepeated) queueMicrotask(restart);
  const action = isRepeated ? { label: () => words().retry, run: restart } : undefined;
  notify({ text: () => words().trouble.trap, tone: "error", action });
});

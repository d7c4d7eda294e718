// The service worker holds one whole version of the site. A new version waits until the user takes
// it, so script and wasm always come from the same build.

import { isEmbedded, isSingleFile } from "../platform/visit.js";
import { notify } from "../ui/notices.js";
import { words } from "../words/index.js";

/** Fetching the whole site waits until the first lesson is on screen. */
const DELAY_MS = 2000;

function offer(worker: ServiceWorker | null): void {
  if (worker?.state !== "installed" || !navigator.serviceWorker.controller) return;
  const run = () => worker.postMessage({ type: "SKIP_WAITING" });
  const action = { label: () => words().trouble.reload, run };
  notify({ text: () => words().trouble.update, tone: "lasting", action });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const watch = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => offer(worker));
  };
  offer(registration.waiting);
  watch();
  registration.addEventListener("updatefound", watch);
}

export function keepOffline(): void {
  if (isSingleFile || import.meta.env.DEV || isEmbedded.value) return;
  if (!("serviceWorker" in navigator)) return;
  let wasControlled = Boolean(navigator.serviceWorker.controller);
  // Every open tab follows, because the old version's files are gone from the cache.
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (wasControlled) location.reload();
    wasControlled = true;
  });
  // Where the browser refuses a worker, the site works as it does online.
  setTimeout(() => register().catch(() => {}), wasControlled ? 0 : DELAY_MS);
}

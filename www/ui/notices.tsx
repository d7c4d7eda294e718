import { effect, signal } from "@preact/signals";
import { isHistoryFull } from "../platform/history.js";
import { storageFailed } from "../platform/storage.js";
import { words } from "../words/index.js";
import { IconButton } from "./Icon.js";

interface Notice {
  /** A function, so that it follows a change of language. */
  text(): string;
  /** A notice with no tone goes away by itself, and one about the `input` with that input. */
  tone?: "error" | "lasting" | "input";
  action?: { label(): string; run(): void };
}

const notices = signal<Notice[]>([]);

function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function dismissAll(tone: Notice["tone"]): void {
  notices.value = notices.peek().filter((notice) => notice.tone !== tone);
}

export function notify(notice: Notice): void {
  const isKept = (other: Notice) => other.tone === "lasting" || other.tone !== notice.tone;
  notices.value = [...notices.peek().filter(isKept), notice];
  if (!notice.tone) setTimeout(() => dismiss(notice), 3000);
  if (notice.tone === "input") addEventListener("popstate", () => dismiss(notice), { once: true });
}

effect(() => {
  if (storageFailed.value) notify({ text: () => words().trouble.storage, tone: "lasting" });
});

effect(() => {
  if (isHistoryFull.value) notify({ text: () => words().trouble.history, tone: "lasting" });
});

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div key={notice} class="notice" data-testid={notice.tone === "error" ? "error" : "notice"}>
          <span>{notice.text()}</span>
          {notice.action && (
            <button
              type="button"
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.label()}
            </button>
          )}
          {notice.tone && (
            <IconButton icon="close" label={words().close} onClick={() => dismiss(notice)} />
          )}
        </div>
      ))}
    </div>
  );
}

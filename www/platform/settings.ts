import { computed, effect, signal } from "@preact/signals";
import { DARK, LIGHT } from "./palette.js";
import { asText, browser, oneOf, tab } from "./storage.js";
import { slideParams, visit } from "./visit.js";

export type Language = "en" | "ko";
const asLanguage = (tag = ""): Language | undefined =>
  (["en", "ko"] as const).find((known) => tag.toLowerCase().split("-")[0] === known);

export const language = signal<Language>(
  [asText(browser.recall("language")), ...navigator.languages].map(asLanguage).find(Boolean) ??
    "en",
);

export function switchLanguage(): void {
  language.value = language.value === "ko" ? "en" : "ko";
  browser.store("language", language.value);
}

function mediaQuery(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");
export const isPhone = mediaQuery("(max-width: 620px)");
const prefersDark = mediaQuery("(prefers-color-scheme: dark)");
const theme = signal(oneOf(["light", "dark"], browser.recall("theme")));
const isDark = computed(() => (theme.value ? theme.value === "dark" : prefersDark.value));
export const palette = computed(() => (isDark.value ? DARK : LIGHT));

export function switchTheme(): void {
  theme.value = isDark.value ? "light" : "dark";
  browser.store("theme", theme.value);
}

/** A reload in the middle of a deck keeps the large layout, though not the full screen. */
export const presenting = signal(Boolean(slideParams.peek() && tab.recall("presenting")));
effect(() =>
  tab.store("presenting", (presenting.value && Boolean(slideParams.value)) || undefined),
);
/** Whether the code is on show where it is not by default: in Learn and the presenter view. */
export const wantsCode = signal(false);

export function present(isOn: boolean): void {
  presenting.value = isOn;
  // The large layout is of use even where the browser refuses the full screen.
  const change = isOn
    ? root.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => {});
}

const root = document.documentElement;
document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) presenting.value = false;
});

effect(() => {
  language.value = asLanguage(visit.value.params.lang) ?? language.peek();
});

effect(() => {
  root.lang = language.value;
  root.classList.toggle("presenting", presenting.value);
  root.style.colorScheme = isDark.value ? "dark" : "light";
  for (const [name, colour] of Object.entries(palette.value)) {
    root.style.setProperty(`--${name}`, colour);
  }
});

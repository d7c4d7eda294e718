// The colours, for the stage and (as CSS variables) for the page. Each has one meaning in every
// lesson: accent is happening now, good is accepted, bad is refused, info is remembered.

export const LIGHT = {
  page: "#f4f2ec",
  surface: "#fffefb",
  sunken: "#ece9e0",
  line: "#d3cec1",
  ink: "#1f2733",
  muted: "#565f6d",
  accent: "#e36a00",
  accentSoft: "#ffe3bf",
  good: "#0a6e61",
  goodSoft: "#d5f0e9",
  bad: "#b3194d",
  badSoft: "#fce3ea",
  info: "#2b50ad",
  infoSoft: "#e1e9fb",
};

export type Palette = typeof LIGHT;

export const DARK: Palette = {
  page: "#11161c",
  surface: "#1b222b",
  sunken: "#262f3a",
  line: "#3c4754",
  ink: "#edf0f3",
  muted: "#aab5c1",
  accent: "#ffa23e",
  accentSoft: "#4a3014",
  good: "#55d6ba",
  goodSoft: "#143b36",
  bad: "#ff8fb1",
  badSoft: "#4a1d2d",
  info: "#9db9ff",
  infoSoft: "#222f52",
};

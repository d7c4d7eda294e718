import type { Scene } from "../../kit/scene.js";

export const variables = ({ state }: Scene<"terrain">): [string, string][] => [
  ["total", String(state.total)],
];

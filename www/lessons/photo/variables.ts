import type { Scene } from "../../kit/scene.js";

export const variables = ({ state }: Scene<"photo">): [string, string][] => [
  ["count", String(state.count)],
];

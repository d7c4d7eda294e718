import type { Scene } from "../../kit/scene.js";

export const variables = ({ state }: Scene<"tiles">): [string, string][] => [
  ["order", `"${state.order}"`],
];

// The list of lessons, in the order that they are offered.

import type { Cover } from "../kit/lesson.js";
import { graph } from "../lessons/graph/index.js";
import { photo } from "../lessons/photo/index.js";
import { terrain } from "../lessons/terrain/index.js";
import { tiles } from "../lessons/tiles/index.js";

export const LESSONS: Cover[] = [tiles, terrain, photo, graph];

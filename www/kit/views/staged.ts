import type { Contents, LessonId, ViewId } from "../../lib/index.js";
import type { Staging } from "../lesson.js";
import { type Scene, viewOf } from "../scene.js";
import type { Picture } from "../stage/picture.js";
import type { ViewOf } from "./items.js";

/** The view with this id, which the lesson knows to be of this kind. */
export const heldAs = <Kind extends Contents["kind"], L extends LessonId = LessonId>(
  scene: Scene<L>,
  id: ViewId<L>,
) => viewOf(scene, id) as unknown as ViewOf<Kind>;

/** Puts a view on the stage with the kit's own picture of its kind. */
export const staged =
  <L extends LessonId, Kind extends Contents["kind"]>(
    id: ViewId<L>,
    draw: (view: ViewOf<Kind>, before?: ViewOf<Kind>) => Picture,
  ): Staging<L> =>
  (scene, before) =>
    draw(heldAs<Kind, L>(scene, id), before && heldAs<Kind, L>(before, id));

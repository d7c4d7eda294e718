// Which presses and touches move the camera.

import { select } from "d3-selection";
import { isEmbedded } from "../../platform/visit.js";

/** Whether a gesture is for the stage, and not for scrolling the page, dragging a piece or painting. */
export function isForStage(event: MouseEvent | TouchEvent, isZoomed: boolean): boolean {
  if (isEmbedded.value && !document.hasFocus()) return false;
  if (event.type === "wheel") return true;
  if ("touches" in event && event.touches.length > 1) return true;
  const isOnControl = !event.shiftKey && (event.target as Element).closest(".draggable");
  return isZoomed && !isOnControl && !("button" in event && event.button);
}

/** A touch stays with the target that it began on, and is lost to d3 when a pinch takes that away. */
export function followTouch(this: HTMLElement, { target }: Event): void {
  const touched = target as Element;
  for (const type of ["touchmove", "touchend", "touchcancel"]) {
    select(touched).on(`${type}.lost`, (event) => {
      if (!touched.isConnected) select(this).on(`${type}.zoom`)?.call(this, event, undefined);
    });
  }
}

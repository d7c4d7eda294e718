import { effect, untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type Playback, usePlayback } from "../../player/playback.js";
import type { Workspace } from "../../player/workspace.js";

/** The player for the workspace's input: it goes where a link says, and says where it rests. */
export function useWorkspacePlayback(workspace: Workspace): Playback {
  const { lesson, document, choices, dials } = workspace;
  const { strategy, vs } = choices.value;
  const playback = usePlayback(lesson, document.input, [strategy, vs], dials);
  const destination = workspace.destination.value;

  useLayoutEffect(() => {
    // Returning from another mode goes on from where the player was left.
    playback.place(workspace.place.step, workspace.place.vstep);
    workspace.playback = playback;
    let isOpening = true;
    const stop = effect(() => {
      const { main, rival, playing, tracks } = playback;
      const place = { step: main.scene.position, vstep: rival?.scene.position };
      if (playing.value || tracks.some((track) => track.goal.value)) return;
      if (isOpening) workspace.place = place;
      else untracked(() => workspace.moved(place));
      isOpening = false;
    });
    return () => {
      stop();
      workspace.playback = undefined;
    };
  }, [playback, destination]);

  useLayoutEffect(() => {
    let shown = dials.view.peek();
    return dials.view.subscribe((view) => {
      if (view !== shown) untracked(() => workspace.remember("replace"));
      shown = view;
    });
  }, [workspace]);
  return playback;
}

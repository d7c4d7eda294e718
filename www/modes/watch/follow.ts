import { useLayoutEffect } from "preact/hooks";
import { type Playback, usePlayback } from "../../player/playback.js";
import type { Workspace } from "../../player/workspace.js";

/** The player for the workspace's input: it goes where a link says, and says where it is. */
export function useWorkspacePlayback(workspace: Workspace): Playback {
  const { lesson, document, choices, dials } = workspace;
  const { strategy, vs } = choices.value;
  const playback = usePlayback(lesson, document.input, [strategy, vs], dials);
  const destination = workspace.destination.value;

  useLayoutEffect(() => {
    // Returning from another mode goes on from where the player was left.
    playback.place(workspace.place.step, workspace.place.vstep);
    workspace.playback.value = playback;
    const stop = workspace.follow(playback, (place) => (workspace.place = place));
    return () => {
      stop();
      workspace.playback.value = undefined;
    };
  }, [playback, destination]);
  return playback;
}

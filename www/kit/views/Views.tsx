// The structures that a strategy holds, each under its title.

import type { ComponentChildren } from "preact";
import type { Item, View } from "../../lib/index.js";
import type { Lesson } from "../lesson.js";
import type { Scene } from "../scene.js";
import { Forest } from "./Forest.js";
import { Gallery } from "./Gallery.js";
import { Graph } from "./Graph.js";
import { Heap } from "./Heap.js";
import { Chips, KeyedRows, Rows } from "./lists.js";

interface Props {
  lesson: Lesson;
  scene: Scene;
  seek(position: number): void;
}

function drawn(view: View, { lesson, scene, seek }: Props): ComponentChildren {
  const { contents, id } = view;
  const say = (item: Item) => lesson.words().items?.[id]?.(item, scene) ?? item.name;
  switch (contents.kind) {
    case "list":
    case "queue":
      if (lesson.placements?.[id] === "prose")
        return contents.items.map((item) => <p key={item.name}>{say(item)}</p>);
      return <Chips items={contents.items} total={view.total} say={say} />;
    case "table":
      return <Rows items={contents.items} />;
    case "map":
      return <KeyedRows items={contents.items} />;
    case "heap":
      return <Heap slots={contents.slots} smallest={contents.smallest} />;
    case "forest":
      return <Forest nodes={contents.nodes} />;
    case "graph":
      return <Graph nodes={contents.nodes} edges={contents.edges} />;
    case "gallery":
      return <Gallery view={view} width={contents.width} scene={scene} seek={seek} />;
    // These lie over the lesson's own picture.
    case "tree":
    case "layer":
      return undefined;
    default:
      return contents satisfies never;
  }
}

export function Views(props: Props) {
  const { lesson, scene } = props;
  const rows: { isHalf: boolean; parts: ComponentChildren[] }[] = [];
  for (const view of scene.views) {
    const [placement = "", body] = [lesson.placements?.[view.id], drawn(view, props)];
    if (!body) continue;
    const isHalf = placement === "half";
    if (!isHalf || !rows.at(-1)?.isHalf) rows.push({ isHalf, parts: [] });
    rows.at(-1)?.parts.push(
      <div class={`part ${placement}`} data-view={view.id} data-kind={view.contents.kind}>
        <h3>{lesson.words().views[view.id]?.(view, scene)}</h3>
        {body}
      </div>,
    );
  }
  return (
    <>{rows.map(({ isHalf, parts }) => (isHalf ? <div class="parts">{parts}</div> : parts))}</>
  );
}

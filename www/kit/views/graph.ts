// A graph whose edges are decided one by one, with the reason for the latest: a loop, or a cut.

import type { GraphEdge, Item } from "../../lib/index.js";
import { figure } from "../../words/grammar.js";
import { between, clamp, disc, faded, label, line, partOf, text } from "../stage/pen.js";
import {
  isSmall,
  type LegendEntry,
  type Picture,
  type Spot,
  type Viewport,
} from "../stage/picture.js";
import { FEW_EDGES, isGlance, layOut } from "./graphLayout.js";
import { type Route, routesOf } from "./graphRoutes.js";
import { keyOf, type ViewOf } from "./items.js";
import { drawArrow, drawNode, emptyPicture, inTurn, type Stroke } from "./nodes.js";
import { viewWords } from "./words.js";

type Graph = ViewOf<"graph">;

export interface GraphManner {
  /** Draws beneath the graph, given where each node lies. */
  underlay?(view: Viewport, placeOf: (key: string) => Spot | undefined, progress: number): void;
  /** Words for an item, where its own name will not do. */
  nameOf?(item: Item): string;
  /** What to say of a graph that is shown in part, and of one with no nodes. */
  part?: string;
  empty?: string;
}

function penOf({ palette }: Viewport, { item, role }: GraphEdge, unit: number): Stroke {
  if (item.status === "accepted")
    return { stroke: palette.good, width: unit * 3.4, dashed: item.value === undefined };
  if (item.status === "rejected")
    return { stroke: palette.bad, width: unit * (item.isCurrent ? 2.4 : 1.1), dashed: true };
  if (item.isCurrent) return { stroke: palette.accent, width: unit * 2.8 };
  if (role === "across" || item.status === "remembered")
    return { stroke: palette.info, width: unit * 2 };
  return { stroke: `${palette.muted}70`, width: unit };
}

/** A fence round the nodes on the near side of the cut, and round the edges that join them. */
function drawCut(view: Viewport, inside: Spot[], routes: Route[], reach: number): void {
  for (const [colour, radius] of [
    [view.palette.accent, reach],
    [view.palette.accentSoft, reach - 2],
  ] as const) {
    for (const { path } of routes) line(view, path, { stroke: colour, width: radius * 1.3 });
    for (const at of inside) disc(view, at, radius, { fill: colour });
  }
}

function drawWeight(
  view: Viewport,
  { edge, middle }: Route,
  size: number,
  isWritten: boolean,
): void {
  const { item, role } = edge;
  const { palette } = view;
  const sign = item.isCurrent
    ? ({ accepted: " ✓", rejected: " ✕" }[item.status as string] ?? "")
    : "";
  const words = item.value === undefined ? viewWords().graph.outOfSight : figure(item.value) + sign;
  const { stroke } = penOf(view, edge, 1);
  const isPlain = item.status === "undecided" && !item.isCurrent && role === "plain";
  const type = size * (item.isCurrent ? 1.15 : isPlain ? 0.88 : 1);
  const paint = isPlain
    ? { fill: palette.surface, ink: palette.muted }
    : {
        fill: palette.surface,
        stroke,
        width: item.isCurrent ? 2.5 : 1.2,
        ink: item.isCurrent ? palette.ink : stroke,
      };
  if (isWritten) label(view, words, middle, type, paint);
  const [width, height] = [type * (0.8 + 0.56 * words.length), type * 1.5];
  view.things.push({
    key: keyOf(item),
    ...middle,
    width,
    height,
    isRound: true,
    label: edgeText(edge),
  });
}

function edgeText({ item, role }: GraphEdge): string {
  const text = viewWords().graph;
  if (item.value === undefined) return text.outOfSight;
  const status =
    item.status === "undecided" || item.status === "skipped" ? text.waiting : text[item.status];
  const part = role === "plain" ? "" : `, ${text[role]}`;
  return `${item.name}: ${figure(item.value)} (${status}${part})`;
}

function legendOf({ contents: { nodes, edges } }: Graph): LegendEntry[] {
  const text = viewWords().graph;
  const entries: (LegendEntry | false)[] = [
    { shape: "line", stroke: "good", text: text.accepted },
    { shape: "line", stroke: "bad", dashed: true, text: text.rejected },
    { shape: "line", stroke: "line", text: text.waiting },
    edges.some(({ role }) => role === "loop") && {
      shape: "box",
      fill: "badSoft",
      stroke: "bad",
      text: text.loop,
    },
    nodes.some(({ isInside }) => isInside) && {
      shape: "disc",
      fill: "accentSoft",
      stroke: "accent",
      text: text.cut,
    },
    edges.some(({ role }) => role === "across") && {
      shape: "line",
      stroke: "info",
      text: text.across,
    },
    edges.some(({ item }) => item.status === "remembered") && {
      shape: "line",
      stroke: "info",
      text: text.remembered,
    },
  ];
  return entries.filter((entry) => entry !== false);
}

function drawEdges(
  view: Viewport,
  graph: Graph,
  routes: Route[],
  places: Spot[],
  radius: number,
  progress: number,
): void {
  const { nodes } = graph.contents;
  const unit = clamp(radius / 15, 0.8, 2);
  const isInside = (end: number) => nodes[end]?.isInside;
  const loop = routes.filter(({ edge }) => edge.role === "loop");
  faded(view, progress, () => {
    const within = routes.filter(
      ({ edge }) => edge.item.status === "accepted" && edge.ends.every(isInside),
    );
    drawCut(
      view,
      places.filter((_, at) => isInside(at)),
      within,
      radius * 1.7 + 2,
    );
    const closed =
      loop.length > 0 ? [...loop, ...routes.filter(({ edge }) => edge.item.isCurrent)] : [];
    for (const [stroke, width] of [
      [view.palette.bad, radius * 0.9 + 3],
      [view.palette.badSoft, radius * 0.9],
    ] as const)
      for (const { path } of closed) line(view, path, { stroke, width });
  });
  const rank = ({ edge: { item, role } }: Route) =>
    Number(item.isCurrent) * 4 + Number(item.status === "accepted") * 2 + Number(role !== "plain");
  const ordered = routes.toSorted((a, b) => rank(a) - rank(b));
  for (const { edge, path } of ordered)
    line(view, edge.item.isCurrent ? partOf(path, progress) : path, penOf(view, edge, unit));
  const isLegible = radius >= 11 && !isGlance(graph, view);
  const hasRoom = isLegible && graph.contents.edges.length <= FEW_EDGES + 2;
  for (const route of ordered) {
    const { item, role } = route.edge;
    const isTelling = isLegible && role !== "plain";
    drawWeight(view, route, clamp(radius * 0.58, 10, 22), hasRoom || isTelling || item.isCurrent);
  }
}

export function graphPicture(graph: Graph, before?: Graph, manner: GraphManner = {}): Picture {
  const { nodes, edges, isDirected } = graph.contents;
  const { nameOf = ({ name }) => name } = manner;
  if (nodes.length === 0) return emptyPicture(manner.empty ?? viewWords().graph.empty);
  const isNew = before?.contents.nodes.length === 0 && manner.underlay !== undefined;
  return {
    pace: isNew ? 4 : 1.4,
    legend: legendOf(graph),
    describe() {
      const inside = nodes.filter(({ isInside }) => isInside).map(({ item }) => item.name);
      const known = edges.filter(({ item }) => item.status !== "skipped");
      return [
        nodes.map(({ item }) => nameOf(item)).join(", "),
        ...(inside.length > 0 ? [`${viewWords().graph.cut}: ${inside.join(", ")}`] : []),
        ...known.map((edge) => (isDirected ? nameOf(edge.item) : edgeText(edge))),
      ].join("; ");
    },
    draw(view, progress) {
      const layout = layOut(graph, view);
      const { radius } = layout;
      const earlier = progress < 1 && isDirected && before ? layOut(before, view).nodes : [];
      const places = layout.nodes.map((to, at) => {
        const was = before?.contents.nodes.findIndex(
          ({ item }) => item.name === nodes[at]?.item.name,
        );
        return between(earlier[was ?? -1] ?? to, to, progress);
      });
      manner.underlay?.(
        view,
        (key) => places[nodes.findIndex(({ item }) => keyOf(item) === key)],
        progress,
      );
      const routes = routesOf(graph, places, layout, view);
      if (isDirected) {
        for (const { edge, path } of routes) {
          const pen = {
            ...penOf(view, edge, clamp(radius / 14, 1, 2)),
            ...(edge.item.status === "undecided" &&
              !edge.item.isCurrent && { stroke: view.palette.muted }),
          };
          drawArrow(view, path, radius + 3, pen);
        }
      } else drawEdges(view, graph, routes, places, radius, progress);
      faded(view, isNew ? inTurn(progress, 1, 2) : 1, () => {
        for (const [at, { item }] of nodes.entries())
          drawNode(view, item, places[at] as Spot, radius, {
            words: nameOf(item),
            label: nameOf(item),
            widest: radius * 3,
            isMovable: !isDirected,
          });
      });
      if (!graph.isPartial || isSmall(view)) return;
      const note = manner.part ?? viewWords().part(nodes.length, graph.total);
      text(view, note, { x: view.width / 2, y: view.height - 8 }, 12, view.palette.muted, 500);
    },
  };
}

import { infoOf, strategyName } from "../../kit/facts.js";
import type { PlotPoint } from "../../kit/jobs/worker.js";
import type { Lesson } from "../../kit/lesson.js";
import { figure } from "../../words/grammar.js";
import { raceWords } from "./words.js";

const AREA = { left: 84, right: 545, top: 28, bottom: 220 };
/** A colour and a dash for each line, so that neither is needed alone. */
const PENS = [
  { stroke: "var(--ink)", "stroke-dasharray": "none" },
  { stroke: "var(--info)", "stroke-dasharray": "9 6" },
  { stroke: "var(--accent)", "stroke-dasharray": "1 6" },
  { stroke: "var(--good)", "stroke-dasharray": "12 6 1 6" },
];

/** Counted work on a logarithmic scale, against size. */
export function Plot({ lesson, points }: { lesson: Lesson; points: PlotPoint[] }) {
  const { plotSizes } = lesson;
  const { unit, sizeUnit } = lesson.words();
  const powers = points.map(({ work }) => Math.log10(Math.max(1, work)));
  const [low, high] = [Math.floor(Math.min(2, ...powers)), Math.ceil(Math.max(3, ...powers))];
  const [least, most] = [Math.min(...plotSizes), Math.max(...plotSizes)];
  const x = (size: number) =>
    AREA.left + ((size - least) / (most - least)) * (AREA.right - AREA.left);
  const y = (work: number) =>
    AREA.bottom - ((Math.log10(Math.max(1, work)) - low) / (high - low)) * (AREA.bottom - AREA.top);
  const lines = infoOf(lesson).strategies.map((id, at) => ({
    name: strategyName(lesson, id),
    pen: PENS[at % PENS.length],
    own: points.filter(({ strategy }) => strategy === id),
  }));
  const spoken = lines.map(
    ({ name, own }) =>
      `${name}: ${own.map(({ size, work }) => raceWords().point(size, work)).join(", ")}`,
  );
  return (
    <>
      <svg
        class="plot"
        viewBox="0 0 560 260"
        role="img"
        aria-label={`${unit}. ${spoken.join(". ")}`}
        data-testid="plot"
      >
        {Array.from({ length: high - low + 1 }, (_, at) => 10 ** (low + at)).map((work) => (
          <g key={work}>
            <path class="rule" d={`M${AREA.left} ${y(work)}H${AREA.right}`} />
            <text x={AREA.left - 8} y={y(work) + 4} text-anchor="end">
              {figure(work)}
            </text>
          </g>
        ))}
        {plotSizes.map((size) => (
          <text key={size} x={x(size)} y={AREA.bottom + 17} text-anchor="middle">
            {size}
          </text>
        ))}
        <text x="0" y="12">
          {unit}
        </text>
        <text x={AREA.right} y="256" text-anchor="end">
          {sizeUnit}
        </text>
        {lines.map(({ name, pen, own }) => (
          <g key={name}>
            <polyline
              {...pen}
              points={own.map(({ size, work }) => `${x(size)},${y(work)}`).join(" ")}
            />
            {own.map(({ size, work }) => (
              <circle key={size} cx={x(size)} cy={y(work)} r="3" fill={pen?.stroke}>
                <title>{`${name}: ${raceWords().point(size, work)}`}</title>
              </circle>
            ))}
          </g>
        ))}
      </svg>
      <div class="row legend" aria-hidden="true">
        {lines.map(({ name, pen }) => (
          <span key={name}>
            <svg viewBox="0 0 36 8" aria-hidden="true">
              <polyline {...pen} points="2,4 34,4" />
            </svg>{" "}
            {name}
          </span>
        ))}
      </div>
    </>
  );
}

import { figure } from "../../words/grammar.js";
import "./race.css";

/** `left` is a share of the width. */
const AREA = { left: 0.15, margin: 15, top: 28, bottom: 220 };
/** A colour and a dash for each line, so that neither is needed alone. */
const PENS = [
  { stroke: "var(--ink)", "stroke-dasharray": "none" },
  { stroke: "var(--info)", "stroke-dasharray": "9 6" },
  { stroke: "var(--accent)", "stroke-dasharray": "1 6" },
  { stroke: "var(--good)", "stroke-dasharray": "12 6 1 6" },
  { stroke: "var(--muted)", "stroke-dasharray": "3 6" },
];

interface Props {
  lines: { name: string; points: { size: number; value: number }[] }[];
  sizes: number[];
  unit: string;
  sizeUnit: string;
  /** The scale covers at least these values. */
  spans: [number, number];
  /** Sizes lie apart as their results do. */
  spacing?(size: number): number;
  width?: number;
  /** A point in words. */
  tell(size: number, value: number): string;
}

/** Values on a logarithmic scale, against size. Any below 1 is drawn at 1. */
export function Plot(props: Props) {
  const { sizes, unit, sizeUnit, spans, spacing = Number, width = 560, tell } = props;
  const lines = props.lines.map((line, at) => ({ ...line, pen: PENS[at % PENS.length] }));
  const powerOf = (value: number) => Math.log10(Math.max(1, value));
  const values = lines.flatMap(({ points }) => points.map(({ value }) => value));
  const powers = [...spans, ...values].map(powerOf);
  const [low, high] = [Math.floor(Math.min(...powers)), Math.ceil(Math.max(...powers))];
  const [least, most] = [spacing(Math.min(...sizes)), spacing(Math.max(...sizes))];
  const [left, right] = [width * AREA.left, width - AREA.margin];
  const x = (size: number) => left + ((spacing(size) - least) / (most - least)) * (right - left);
  const y = (value: number) =>
    AREA.bottom - ((powerOf(value) - low) / (high - low)) * (AREA.bottom - AREA.top);
  const spoken = lines.map(
    ({ name, points }) =>
      `${name}: ${points.map(({ size, value }) => tell(size, value)).join(", ")}`,
  );
  return (
    <>
      <svg
        class="plot"
        viewBox={`0 0 ${width} 260`}
        role="img"
        aria-label={`${unit}. ${spoken.join(". ")}`}
        data-testid="plot"
      >
        {Array.from({ length: high - low + 1 }, (_, at) => 10 ** (low + at)).map((value) => (
          <g key={value}>
            <path class="rule" d={`M${left} ${y(value)}H${right}`} />
            <text x={left - 8} y={y(value) + 4} text-anchor="end">
              {figure(value)}
            </text>
          </g>
        ))}
        {sizes.map((size) => (
          <text key={size} x={x(size)} y={AREA.bottom + 17} text-anchor="middle">
            {size}
          </text>
        ))}
        <text x="0" y="12">
          {unit}
        </text>
        <text x={right} y="256" text-anchor="end">
          {sizeUnit}
        </text>
        {lines.map(({ name, pen, points }) => (
          <g key={name}>
            <polyline
              {...pen}
              points={points.map(({ size, value }) => `${x(size)},${y(value)}`).join(" ")}
            />
            {points.map(({ size, value }) => (
              <circle key={size} cx={x(size)} cy={y(value)} r="3" fill={pen?.stroke}>
                <title>{`${name}: ${tell(size, value)}`}</title>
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

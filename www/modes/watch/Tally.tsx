import { useState } from "preact/hooks";
import { infoOf, strategyName } from "../../kit/facts.js";
import { JobStatus, useJob } from "../../kit/jobs/useJob.js";
import type { Lesson } from "../../kit/lesson.js";
import type { Kind } from "../../lib/index.js";
import type { Playback } from "../../player/playback.js";
import { Scroller, Select } from "../../ui/controls.js";
import { figure } from "../../words/grammar.js";
import { words } from "../../words/index.js";
import { Plot } from "./Plot.js";
import { raceWords } from "./words.js";

function Counters({ playback: { lesson, main } }: { playback: Playback }) {
  const job = useJob("measure", [lesson.id, main.input, infoOf(lesson).strategies]);
  const rows = job.value ?? [];
  const { unit, counters, strategies } = lesson.words();
  const text = raceWords();
  const first = rows[0];
  const share = (work: number) => `${Number(((100 * work) / (first?.work || 1)).toPrecision(3))}%`;
  const lines: [string, (row: (typeof rows)[number]) => number | string][] = [
    [unit, (row) => row.work],
    [
      text.share,
      (row) => (first?.answer === undefined || row.answer === undefined ? "–" : share(row.work)),
    ],
    [text.steps, (row) => row.steps],
    ...Object.entries(counters).map(([kind, name]): (typeof lines)[number] => [
      name,
      (row) => row.tally[kind as Kind],
    ]),
    [text.complexity, (row) => strategies[row.strategy]?.complexity ?? ""],
    [words().transport.answer, (row) => row.answer ?? "–"],
  ];
  return (
    <Scroller class="card panel" label={text.table}>
      <h2>{text.table}</h2>
      <table data-testid="tally">
        <thead>
          <tr>
            <th scope="row">{text.strategy}</th>
            {rows.map(({ strategy }) => (
              <th key={strategy} scope="col">
                {strategyName(lesson, strategy)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(([name, read]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {rows.map((row) => (
                <td key={row.strategy}>
                  {figure(read(row))}
                  {row.answer === undefined && typeof read(row) === "number" && "+"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <JobStatus job={job} />
    </Scroller>
  );
}

function WorkPlot({ lesson }: { lesson: Lesson }) {
  const { generators, strategies } = infoOf(lesson);
  const [generator, setGenerator] = useState(generators[0] ?? "");
  const job = useJob("plot", [lesson.id, generator, lesson.plotSizes, strategies]);
  const { unit, sizeUnit } = lesson.words();
  const text = raceWords();
  const lines = strategies.map((id) => ({
    name: strategyName(lesson, id),
    points: (job.value ?? [])
      .filter(({ strategy }) => strategy === id)
      .map(({ size, work }) => ({ size, value: work })),
  }));
  return (
    <section class="card panel" aria-label={text.plot}>
      <div class="row heading">
        <h2>{text.plot}</h2>
        <Select
          label={words().input.kind}
          value={generator}
          options={lesson.words().generators}
          onChange={setGenerator}
        />
      </div>
      <Plot
        lines={lines}
        sizes={lesson.plotSizes}
        unit={unit}
        sizeUnit={sizeUnit}
        spans={[100, 1000]}
        tell={text.point}
      />
      <p class="remark">{text.plotNote}</p>
      <JobStatus job={job} />
    </section>
  );
}

/** The strategies in figures: on this input, and as inputs grow. */
export function Tally({ playback }: { playback: Playback }) {
  return (
    <>
      <Counters playback={playback} />
      <WorkPlot lesson={playback.lesson} />
    </>
  );
}

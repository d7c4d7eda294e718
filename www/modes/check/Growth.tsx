import { useRef } from "preact/hooks";
import type { Growth as Measured } from "../../check/growth/growth.js";
import { planOf } from "../../check/growth/plans.js";
import { LANGUAGES } from "../../check/languages.js";
import { Check, runsInPage } from "../../check/page/checks.js";
import { Timing } from "../../check/page/timings.js";
import { FINEST_MS } from "../../check/result.js";
import { type Place, shownTime } from "../../check/sentences/describe.js";
import { remarksOn } from "../../check/sentences/growth.js";
import { strategyName } from "../../kit/facts.js";
import type { Lesson } from "../../kit/lesson.js";
import type { CheckLanguage } from "../../platform/link.js";
import { Busy, Button } from "../../ui/controls.js";
import { useInView } from "../../ui/inView.js";
import { catalogue } from "../../words/catalogue.js";
import { explain } from "../../words/explain.js";
import { Plot } from "../watch/Plot.js";
import { Command } from "./Command.js";
import "./check.css";
import { checkWords, sentences } from "./words.js";

/** Narrower than a race's, so that its figures can be read in a side panel. */
const PLOT_WIDTH = 380;

function Times({ lesson, growth, place }: { lesson: Lesson; growth: Measured; place: Place }) {
  const [text, say] = [checkWords().growth, sentences()];
  const { sizes, yours, listing, strategy } = growth;
  const ownUnit = planOf(lesson.id)?.sizeUnit;
  const sizeUnit = ownUnit ? catalogue(...ownUnit)() : lesson.words().sizeUnit;
  const lines = [
    { name: say.growth.yours, values: yours.ms },
    { name: `${say.growth.listing} (${strategyName(lesson, strategy)})`, values: listing.ms },
  ];
  return (
    <>
      {remarksOn(growth, say).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Plot
        lines={lines.map(({ name, values }) => ({
          name,
          points: values.map((value, at) => ({ size: sizes[at] as number, value })),
        }))}
        sizes={sizes}
        unit={text.unit}
        sizeUnit={sizeUnit}
        spans={[FINEST_MS, 10 * FINEST_MS]}
        spacing={Math.log}
        width={PLOT_WIDTH}
        tell={(size, ms) => text.point(size, shownTime(ms, say))}
      />
      <details>
        <summary>{text.table}</summary>
        <table data-testid="times">
          <thead>
            <tr>
              {[sizeUnit, ...lines.map(({ name }) => name)].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sizes.map((size, at) => (
              <tr key={size}>
                <th scope="row">{size}</th>
                {lines.map(({ name, values }) => (
                  <td key={name}>{values[at] === undefined ? "–" : shownTime(values[at], say)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
      <p class="remark">{text.method(say.places[place])}</p>
    </>
  );
}

interface Props {
  lesson: Lesson;
  language: CheckLanguage;
  code: string;
}

/** "Why is it slow?": the code's time over input sizes, beside the lesson's listing. */
export function Growth({ lesson, language, code }: Props) {
  const check = Check.of(lesson.id, language);
  const timing = Timing.beside(check);
  const [checked, timed] = [check.state.value, timing.state.value];
  const { progress, growth: own, error } = timed.code === code ? timed : {};
  const growth = own ?? (checked.code === code ? checked.growth : undefined);
  const section = useRef<HTMLElement>(null);
  useInView([section], [own]);
  if (!planOf(lesson.id)) return null;

  const { growth: text, stages, troubles } = checkWords();
  const control = (
    <div class="row">
      <Button
        disabled={Boolean(progress || check.progress.value)}
        onClick={() => timing.start(code)}
      >
        {growth ? text.again : text.title}
      </Button>
      {progress ? (
        <Busy
          label={progress.stage === "testing" ? text.timing : stages[progress.stage]}
          share={progress.share}
          onCancel={() => timing.cancel()}
        />
      ) : (
        !growth && <span class="remark">{text.offer}</span>
      )}
    </div>
  );
  const command = `chalkstep check ${lesson.id} ${LANGUAGES[language].file} --open`;
  return (
    <section ref={section} class="growth" aria-label={text.title} data-testid="growth">
      {(growth || !runsInPage(language)) && <h3>{text.title}</h3>}
      {growth && <Times lesson={lesson} growth={growth} place={own ? "browser" : "computer"} />}
      {runsInPage(language) ? control : !growth && <Command line={command} note={text.byCommand} />}
      {error ? (
        <p class="error" role="alert">
          {troubles[Object(error).code as keyof typeof troubles] ?? explain(error)}
        </p>
      ) : null}
    </section>
  );
}

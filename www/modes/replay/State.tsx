// The call stack, the variables and the output at the step on show. Keys are places in a list, so
// that a seek reuses the elements.

import { lit, pointsAt } from "../../kit/stage/pointing.js";
import type { Shape } from "../../lib/generated/chalkstep_replay.js";
import { useReadableFrame } from "../../player/readable.js";
import { Button, Scroller, Select } from "../../ui/controls.js";
import { words } from "../../words/index.js";
import { itemKey } from "./marks.js";
import type { Reel, Shown } from "./reel.js";
import { replayWords } from "./words.js";

/** A longer value gets a row of its own. */
const SHORT_VALUE = 14;

function Items({ reel, variable }: { reel: Reel; variable: Shown }) {
  const { contents, total = 0 } = variable.items ?? {};
  const items = contents && "items" in contents ? contents.items : [];
  return (
    <span class="chips">
      {items.map(({ key = "", name, isCurrent }, at) => (
        <button
          key={at}
          type="button"
          class={`chip ${isCurrent ? "now" : ""} ${lit.value.includes(itemKey(variable, key)) ? "lit" : ""}`}
          title={replayWords().toWrite}
          onClick={() => reel.seek(reel.writerOf(variable, Number(key)))}
          {...pointsAt(itemKey(variable, key))}
        >
          {name}
        </button>
      ))}
      {total > items.length && (
        <span class="remark">{words().panels.more(total - items.length)}</span>
      )}
    </span>
  );
}

function Variable({ reel, variable }: { reel: Reel; variable: Shown }) {
  const { name, json, isChanged, isAlias, shape, choices, items } = variable;
  const text = replayWords();
  const hasItems = !isAlias && Boolean(items?.total);
  const isLong = !json && variable.text.length > SHORT_VALUE;
  const hasChoice = !isAlias && choices.length > 1;
  return (
    <li
      class={`variable ${hasItems || hasChoice || isLong ? "wide" : ""} ${isChanged ? "changed" : ""}`}
    >
      <button
        type="button"
        data-testid="variable"
        data-name={name}
        data-value={json}
        data-shape={shape}
        data-changed={isChanged || undefined}
        title={text.toWrite}
        onClick={() => reel.seek(reel.writerOf(variable))}
      >
        <span>{name}</span> {!hasItems && !isLong && <b>{variable.text}</b>}
        {isChanged && <span class="spoken">{text.changed}</span>}
      </button>
      {hasChoice && (
        <Select<Shape>
          label={text.drawAs(name)}
          value={shape}
          options={Object.fromEntries(choices.map((choice) => [choice, text.shapes[choice]]))}
          onChange={(chosen) => reel.choose(variable, chosen)}
        />
      )}
      {hasItems && <Items reel={reel} variable={variable} />}
      {isLong && !hasItems && <code title={variable.text}>{variable.text}</code>}
    </li>
  );
}

export function State({ reel }: { reel: Reel }) {
  const { stack, depth, variables, printed } = useReadableFrame(reel, reel).still;
  const text = replayWords();
  const frames = [...new Set(variables.map(({ frame }) => frame))];
  const looked = frames[0] || stack[0]?.frame;
  return (
    <div class="card state">
      <Scroller class="calls" label={text.stack}>
        <h3>
          {text.stack} {depth > 1 && `(${depth})`}
        </h3>
        <div class="chips" data-testid="call-stack" data-value={depth}>
          {stack.map(({ frame, name, line }, at) => (
            <Button key={at} pressed={frame === looked} onClick={() => reel.lookAt(frame)}>
              {name}:{line}
            </Button>
          ))}
          {depth > stack.length && (
            <span class="remark">{words().panels.more(depth - stack.length)}</span>
          )}
        </div>
      </Scroller>
      <Scroller class="variables" label={text.variables}>
        {frames.length === 0 && <p class="remark">{text.noVariables}</p>}
        {frames.map((frame, at) => {
          const own = variables.filter((variable) => variable.frame === frame);
          const title = frame === 0 ? text.globals : own[0]?.function;
          return (
            <div key={frames.length - at}>
              <h3>{title}</h3>
              <ul>
                {own.map((variable, nth) => (
                  <Variable key={nth} reel={reel} variable={variable} />
                ))}
              </ul>
            </div>
          );
        })}
      </Scroller>
      {printed && (
        <Scroller class="output" label={text.output}>
          <div>
            <h3>{text.output}</h3>
            <pre data-testid="printed">{printed}</pre>
          </div>
        </Scroller>
      )}
    </div>
  );
}

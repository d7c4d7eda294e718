import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { words } from "../words/index.js";
import { Button } from "./controls.js";

type Loader<Module> = () => Promise<Module>;
const ready = new WeakMap<Loader<unknown>, unknown>();

/** What `load` gives, once it has. `load` must be the same function from one render to the next. */
export function useLoaded<Module>(load: Loader<Module>): { module?: Module; failed: boolean } {
  const [outcome, setOutcome] = useState<{ failed?: Loader<Module> }>({});
  // A layout effect, so that the request does not wait for a frame.
  useLayoutEffect(() => {
    if (ready.has(load)) return;
    load().then(
      (module) => {
        ready.set(load, module);
        setOutcome({});
      },
      () => setOutcome({ failed: load }),
    );
  }, [load]);
  return { module: ready.get(load) as Module | undefined, failed: outcome.failed === load };
}

/** Shows a part of the page that is fetched when it is first needed. */
export function Loaded<Module>(props: {
  load: Loader<Module>;
  children(module: Module): ComponentChildren;
}) {
  const { module, failed } = useLoaded(props.load);
  if (module) return <>{props.children(module)}</>;
  if (!failed) return <p class="loading">{words().loading}</p>;
  return (
    <p class="error" role="alert" data-testid="error">
      {words().trouble.part}{" "}
      <Button onClick={() => location.reload()}>{words().trouble.reload}</Button>
    </p>
  );
}

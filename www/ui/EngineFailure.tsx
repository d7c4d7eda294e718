import { type Failure, loadEngine } from "../platform/engine.js";
import { words } from "../words/index.js";
import { Button } from "./controls.js";

/** Why there is no engine, and another try. */
export function EngineFailure({ failure }: { failure: Failure }) {
  return (
    <p class="error" role="alert" data-testid="error">
      {words().trouble[failure]} <Button onClick={loadEngine}>{words().retry}</Button>
    </p>
  );
}

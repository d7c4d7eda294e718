import { useState } from "preact/hooks";
import { words } from "../words/index.js";
import { download } from "./output.js";

const NAME = "chalkstep.html";

/** Fetches the file itself, because a plain download fails offline without a word. */
export function SingleFileLink(props: { class?: string }) {
  const [hasFailed, setFailed] = useState(false);
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const file = await fetch(NAME)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (file) download(NAME, file);
    setFailed(!file);
  }
  return (
    <>
      <a class={props.class} href={NAME} download={NAME} onClick={save}>
        {words().home.download}
      </a>
      {hasFailed && (
        <span class="error" role="alert" data-testid="error">
          {words().trouble.offline}
        </span>
      )}
    </>
  );
}

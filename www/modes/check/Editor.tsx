import { useLayoutEffect, useRef } from "preact/hooks";
import type { CheckLanguage } from "../../platform/link.js";
import { Loaded } from "../../ui/Loaded.js";
import type { CodeEditor, EditorEvents } from "./codeMirror.js";
import { checkWords } from "./words.js";

interface Props extends EditorEvents {
  language: CheckLanguage;
  label: string;
  code: string;
  failingLine?: number;
}

const load = () => import("./codeMirror.js");

function Mounted({ Kind, ...props }: Props & { Kind: typeof CodeEditor }) {
  const { language, label, code, failingLine } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    editor.current = new Kind(host.current as Element, code, language, {
      onChange: (text) => text !== latest.current.code && latest.current.onChange(text),
      onRun: () => latest.current.onRun(),
    });
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.show(code), [code]);
  useLayoutEffect(() => editor.current?.mark(failingLine), [failingLine]);
  useLayoutEffect(() => {
    const names = { "aria-label": label, "aria-describedby": "editor-keys" };
    editor.current?.describe({ ...names, "data-testid": "solution", tabindex: "0" });
  }, [label]);
  return <div ref={host} class="editor-box" />;
}

export function Editor(props: Props) {
  return (
    <>
      <div class="editor-room">
        <Loaded load={load}>
          {({ CodeEditor }) => <Mounted key={props.language} Kind={CodeEditor} {...props} />}
        </Loaded>
      </div>
      <p id="editor-keys" class="remark">
        {checkWords().keys}
      </p>
    </>
  );
}

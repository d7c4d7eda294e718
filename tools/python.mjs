// Pyodide's files as the site serves them.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.mjs";

const PYODIDE = join(root, "node_modules/pyodide");
const AS_THEY_ARE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];
const LIBRARY = "python_stdlib.zip";

/** Pyodide's library is source, and compiling the modules that it starts with takes most of its
 * start. This puts each of those in as bytecode. */
const PRECOMPILE = `
import importlib.util, marshal, sys, zipfile
library = next(path for path in sys.path if path.endswith(".zip"))
used = {getattr(module, "__file__", None) for module in sys.modules.values()}
with zipfile.ZipFile(library) as given, zipfile.ZipFile("/tmp/made.zip", "w") as made:
    for name in given.namelist():
        content = given.read(name)
        if f"{library}/{name}" in used:
            code = compile(content, f"{library}/{name}", "exec")
            unchecked = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
            name, content = name + "c", unchecked + marshal.dumps(code)
        made.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
`;

/** @param {string} name */
export const isPythonFile = (name) => [...AS_THEY_ARE, LIBRARY].includes(name);

/** The path of the library to serve, and the size of all the files together. */
export async function preparePython() {
  const { loadPyodide, version } = await import("pyodide");
  const library = join(root, "node_modules/.cache/chalkstep", version, LIBRARY);
  if (!existsSync(library)) {
    const pyodide = await loadPyodide();
    pyodide.runPython(readFileSync(join(root, "www/check/drivers/driver.py"), "utf8"));
    pyodide.runPython(PRECOMPILE);
    mkdirSync(dirname(library), { recursive: true });
    writeFileSync(library, pyodide.FS.readFile("/tmp/made.zip"));
  }
  const files = [library, ...AS_THEY_ARE.map((name) => join(PYODIDE, name))];
  return { library, bytes: files.reduce((sum, file) => sum + statSync(file).size, 0) };
}

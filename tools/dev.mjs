// Serves the page from its source. Vite follows www/, and a change in Rust makes a new engine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ensurePackages, ensureRust } from "./setup.mjs";
import { root, say } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

ensurePackages();
ensureRust();
await buildWasm("quick");
// A failed build ends its process, so each later one has a process of its own.
if (process.argv[2] === "engine") process.exit();

const { createServer } = await import("vite");
const server = await createServer({
  configFile: join(root, "vite.config.mjs"),
  // Bindings and wasm are written one after the other, and must be loaded together.
  server: { host: "127.0.0.1", watch: { ignored: ["**/lib/generated/**"] } },
});

async function rebuild() {
  const build = spawn(process.execPath, [join(root, "tools/dev.mjs"), "engine"], {
    stdio: "inherit",
  });
  const [status] = await once(build, "exit");
  if (status !== 0) return say("the page keeps its last engine");
  server.environments.client.moduleGraph.invalidateAll();
  server.ws.send({ type: "full-reload" });
  say("reloaded with the new engine");
}

let [latest, isWaiting] = [Promise.resolve(), false];
const sources = ["src", "replay", "Cargo.toml"].map((path) => join(root, path));
server.watcher.add(sources).on("change", (file) => {
  if (isWaiting || !/\.(rs|toml)$/.test(file)) return;
  isWaiting = true;
  latest = latest.then(() => {
    isWaiting = false;
    return rebuild();
  });
});

await server.listen();
console.log(`Chalkstep is at ${server.resolvedUrls?.local[0]}`);

import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { isPythonFile, preparePython } from "./tools/python.mjs";

const library = (name) => () => ({
  publicDir: false,
  // The wasm is inlined, so the one file works in Node and under any bundler.
  build: {
    outDir: `../dist/${name}`,
    emptyOutDir: true,
    minify: false,
    license: name === "check" && { fileName: "licences.txt" },
    lib: { entry: `${name}/index.ts`, formats: ["es"], fileName: "index" },
  },
});

const icon = (side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" });

/** Runs in the page, and chooses as `www/platform/engine.ts` does. The whole engine is under "". */
function preloadEngine(engines) {
  const files = new Map(engines);
  const lesson = location.hash.replace(/^#\/?|\/?(\?.*)?$/gs, "");
  const isKeptOffline = origin !== "null" && navigator.serviceWorker?.controller;
  const href = (!isKeptOffline && files.get(lesson)) || files.get("");
  const link = { rel: "preload", as: "fetch", crossOrigin: "", href };
  document.head.append(Object.assign(document.createElement("link"), link));
}

/** Fetches the address's engine beside the script, rather than after it. */
const preloadWasm = () => ({
  name: "preload-wasm",
  transformIndexHtml(html, { bundle }) {
    if (!bundle) return html;
    const engines = Object.values(bundle).flatMap(({ fileName, originalFileNames = [] }) => {
      const found = /generated\/(?:chalkstep_bg|lessons\/(.+))\.wasm$/.exec(originalFileNames[0]);
      return found ? [[found[1] ?? "", `./${fileName}`]] : [];
    });
    // Before the styles, which a script would wait for.
    const script = `<script>(${preloadEngine})(${JSON.stringify(engines)})</script>`;
    return html.replace("</title>", () => `</title>\n    ${script}`);
  },
});

const python = () => ({
  name: "python",
  async config() {
    const { library, bytes } = await preparePython();
    return {
      define: { "import.meta.env.PYTHON_BYTES": bytes },
      resolve: { alias: [{ find: /^pyodide\/python_stdlib\.zip/, replacement: library }] },
    };
  },
});

const isLessonEngine = (path) => path.includes("lib/generated/lessons/");

/** Python and the lessons' engines stay out of assets/, all of which the service worker fetches. */
function folderOf({ names, originalFileNames }) {
  if (names.some(isPythonFile)) return "python";
  return originalFileNames.some(isLessonEngine) ? "engines" : "assets";
}

const site = () => ({
  base: "./",
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      output: {
        assetFileNames: (asset) => `${folderOf(asset)}/[name]-[hash][extname]`,
      },
    },
  },
  plugins: [
    preloadWasm(),
    python(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Chalkstep",
        short_name: "Chalkstep",
        theme_color: "#1d4a43",
        background_color: "#f4f2ec",
        icons: [icon(192), icon(512)],
      },
      workbox: {
        globPatterns: ["index.html", "assets/*"],
        clientsClaim: true,
        // Chat programs and class sites add a query of their own to an address.
        ignoreURLParametersMatching: [/./],

        inlineWorkboxRuntime: true,
        navigateFallback: null,
      },
    }),
  ],
});

/** The single file holds the whole engine, and has no use for each lesson's. */
const withoutLessonEngines = () => ({
  name: "without-lesson-engines",
  enforce: "pre",
  load: (id) => (isLessonEngine(id) ? "export default undefined;" : null),
});

const single = () => ({
  publicDir: false,
  build: { outDir: "../dist/single", emptyOutDir: true },
  plugins: [withoutLessonEngines(), viteSingleFile()],
});

export default defineConfig(({ mode }) => ({
  root: "www",
  logLevel: "warn",
  ...({ lib: library("lib"), check: library("check"), single }[mode] ?? site)(),
}));

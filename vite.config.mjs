import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

const library = () => ({
  publicDir: false,
  // The wasm is inlined, so the one file works in Node and under any bundler.
  build: {
    outDir: "../dist/lib",
    emptyOutDir: true,
    minify: false,
    lib: { entry: "lib/index.ts", formats: ["es"], fileName: "index" },
  },
});

const icon = (side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: "image/png" });

/** Fetches the engine beside the script, rather than after it. */
const preloadWasm = () => ({
  name: "preload-wasm",
  transformIndexHtml: (_, { bundle = {} }) =>
    Object.keys(bundle)
      .filter((file) => file.endsWith(".wasm"))
      .map((file) => ({
        tag: "link",
        attrs: { rel: "preload", as: "fetch", crossorigin: true, href: `./${file}` },
      })),
});

const site = () => ({
  base: "./",
  build: { outDir: "../dist/site", emptyOutDir: true, modulePreload: { polyfill: false } },
  plugins: [
    preloadWasm(),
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

const single = () => ({
  publicDir: false,
  build: { outDir: "../dist/single", emptyOutDir: true },
  plugins: [viteSingleFile()],
});

export default defineConfig(({ mode }) => ({
  root: "www",
  logLevel: "warn",
  ...({ lib: library, single }[mode] ?? site)(),
}));

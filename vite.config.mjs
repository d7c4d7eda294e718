import { defineConfig } from "vite";

const library = {
  publicDir: false,
  // The wasm is inlined, so the one file works in Node and under any bundler.
  build: {
    outDir: "../dist/lib",
    emptyOutDir: true,
    minify: false,
    lib: { entry: "lib/index.ts", formats: ["es"], fileName: "index" },
  },
};

const site = { base: "./", build: { outDir: "../dist/site", emptyOutDir: true } };

export default defineConfig(({ mode }) => ({
  root: "www",
  logLevel: "warn",
  ...(mode === "lib" ? library : site),
}));

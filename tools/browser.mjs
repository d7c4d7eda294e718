// Which browser the tests, the benchmark and the screenshots drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** The browser named in CHALKSTEP_BROWSER, or else the first one on PATH. */
export function findBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHALKSTEP_BROWSER || [...onPath, MAC_CHROME].find((path) => existsSync(path));
}

/** For Playwright, which uses its own download when no path is given. */
export const launchOptions = () => ({
  executablePath: findBrowser(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

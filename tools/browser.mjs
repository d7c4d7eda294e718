// Which browsers the tests, the benchmark and the screenshots drive.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH, or else the first of the `usual` paths that exists.
 * @param {string[]} names @param {string[]} usual */
function findProgram(names, usual = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...usual].find((path) => existsSync(path));
}

export const findBrowser = () =>
  process.env.CHALKSTEP_BROWSER ||
  findProgram(
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"],
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  );

export const findFirefox = () =>
  process.env.CHALKSTEP_FIREFOX ||
  findProgram(
    ["firefox-esr", "firefox", "firefox.exe"],
    [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
  );

/** WebKitGTK's driver, which has no headless mode and so needs a screen of its own. */
export const findWebKit = () => findProgram(["xvfb-run"]) && findProgram(["WebKitWebDriver"]);

/** For Playwright, which uses its own download when no path is given. */
export const launchOptions = () => ({
  executablePath: findBrowser(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

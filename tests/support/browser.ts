import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describe } from "vitest";

/** The shell comes first: it builds no window around each page, and so opens one four times as fast. */
const NAMES = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findBrowser(names) {
  const { CHROME_PATH, PATH = "" } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}

const executablePath = findBrowser(NAMES);
if (!executablePath) {
  const advice = "Install Chrome or Chromium (on Debian: apt install chromium), or set CHROME_PATH to it.";
  if (process.env.CI === "true") throw new Error(`No browser was found. ${advice}`);
  process.stderr.write(`Skipping browser tests. ${advice}\n`);
}

/** Unlike the shell, it has tabs that can be hidden. */
export const findFullBrowser = () => findBrowser(NAMES.filter((name) => !name.endsWith("-shell")));

export const describeInBrowser = describe.skipIf(!executablePath);

/** Nothing but loopback can be reached, whatever a page asks for. */
export const LOOPBACK_ONLY = [
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

/**
 * Messages between Chromium's processes take a tenth of a test's CPU, so its network and its compositor share one.
 * The list of features replaces Playwright's, which the last two are from.
 */
const FEWER_PROCESSES = [
  "--in-process-gpu",
  "--disable-audio-output",
  // Or each context starts a spare renderer that nothing uses. Contexts and sites still get their own.
  "--renderer-process-limit=1",
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
];

/** Software WebGL is slow, so tests draw on the canvas renderer unless they ask for it. */
export function launchBrowser({ webgl = false } = {}) {
  return chromium.launch({
    executablePath,
    args: [
      ...LOOPBACK_ONLY,
      ...(webgl ? [] : ["--disable-3d-apis"]),
      // Set by vitest.config.ts. The benchmarks measure Chromium as people run it.
      ...(process.env.FEWER_BROWSER_PROCESSES ? FEWER_PROCESSES : []),
    ],
  });
}

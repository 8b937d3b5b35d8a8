import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { describe } from "vitest";

const NAMES = [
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

function findBrowser() {
  const { CHROME_PATH, PATH = "" } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return CHROME_PATH || [...onPath, ...USUAL_PLACES].find((path) => existsSync(path));
}

const executablePath = findBrowser();
if (!executablePath) {
  const advice = "Install Chrome or Chromium (on Debian: apt install chromium), or set CHROME_PATH to it.";
  if (process.env.CI === "true") throw new Error(`No browser was found. ${advice}`);
  process.stderr.write(`Skipping browser tests. ${advice}\n`);
}

export const describeInBrowser = describe.skipIf(!executablePath);

/** Software WebGL is slow, so tests draw on the canvas renderer unless they ask for it. */
export function launchBrowser({ webgl = false } = {}) {
  return chromium.launch({
    executablePath,
    args: [
      "--disable-quic",
      // Nothing but loopback can be reached, whatever a page asks for.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ...(webgl ? [] : ["--disable-3d-apis"]),
    ],
  });
}

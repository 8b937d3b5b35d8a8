import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { KIT_ALIASES } from "../../vite.config.ts";
import { checksumsOf } from "../support/arcade-replay.ts";
import { describeInBrowser, launchBrowser } from "../support/browser.ts";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

describeInBrowser("Arcade's rules", () => {
  test("a race at awkward angles has the same checksums in Node and in Chromium", async () => {
    const recording = JSON.parse(
      readFileSync(pathOf("../games/recordings/arcade-v1.recording.json"), "utf8"),
    );
    const lib = { entry: pathOf("../support/arcade-replay.ts"), name: "replay", formats: ["iife"] };
    const [{ output }] = await build({
      configFile: false,
      logLevel: "error",
      resolve: { alias: KIT_ALIASES },
      build: { lib, write: false },
    });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code });

    const inChromium = await page.evaluate((match) => globalThis.replay.checksumsOf(match), recording);
    expect(inChromium).toEqual(checksumsOf(recording));
    expect(inChromium.at(-1)).toBe(recording.finalChecksum);
  });
});

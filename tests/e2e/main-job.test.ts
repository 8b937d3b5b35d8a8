import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { startWithDiscord } from "../support/moulin.ts";
import {
  activityIn,
  button,
  choose,
  expectMazeDrawn,
  paneUrl,
  players,
  type,
  usePages,
  walkOut,
} from "../support/pages.ts";

for (const renderer of ["canvas", "webgl"]) {
  describeInBrowser(`drawing with ${renderer}`, () => {
    const open = usePages({ webgl: renderer === "webgl", frameMs: 500 });
    // Small, because WebGL runs in software here.
    const viewport = { width: 480, height: 560 };

    test("two people go from /play to the result on the card, one in Discord and one by the browser link", async () => {
      const moulin = await startWithDiscord();
      const adasDiscord = await open(paneUrl(moulin, { users: "ada" }), { viewport });
      const bramsDiscord = await open(paneUrl(moulin, { users: "bram" }));
      await type(adasDiscord, "/play");
      const framed = adasDiscord.waitForResponse(/frame_id=/);
      await button(adasDiscord, "Join").click();
      const policy = (await framed).headers()["content-security-policy"];
      expect(policy).toContain("default-src 'self'");
      expect(policy).not.toContain("unsafe-eval");

      await button(bramsDiscord, "Play in browser").click();
      const link = await bramsDiscord.getByRole("link", { name: "Open the game" }).getAttribute("href");
      const bram = await open(link, { viewport });
      const ada = activityIn(adasDiscord);
      for (const scope of [ada, bram])
        await expect.poll(async () => (await players(scope)).sort()).toEqual(["Ada", "Bram"]);
      expect(bram.url()).toBe(`${moulin.url}/`);

      await choose(ada, "Together", "Small", "None");
      await button(ada, "Start").click();
      for (const scope of [ada, bram]) {
        await expectMazeDrawn(scope);
        expect(await scope.locator("canvas[data-renderer]").getAttribute("data-renderer")).toBe(renderer);
      }
      expect(bram.match.setup).toEqual(adasDiscord.match.setup);
      await Promise.all([walkOut(adasDiscord), walkOut(bram)]);

      for (const scope of [ada, bram])
        await scope.getByRole("heading", { name: /Everyone made it in \d:\d\d/ }).waitFor();
      const card = bramsDiscord.getByRole("article").first();
      await expect
        .poll(() => card.textContent())
        .toMatch(/Finished.*Result.*Everyone made it in.*(Ada.*Bram|Bram.*Ada)/s);

      const { seed } = bram.match.setup;
      await button(ada, "Rematch").click();
      await expect.poll(() => bram.match.setup.seed).not.toBe(seed);
      await expectMazeDrawn(bram);
    }, 180_000);
  });
}

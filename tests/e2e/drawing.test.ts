import { expect, test } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { heldMemory } from "../support/meters.ts";
import { startServer } from "../support/moulin.ts";
import { button, choose, drawnShares, expectMazeDrawn, hostAsGuest, usePages } from "../support/pages.ts";

const viewport = { width: 400, height: 400 };

describeInBrowser("with WebGL", () => {
  const open = usePages({ webgl: true, frameMs: 500 });

  test("the board, the names and the timer are back after a lost context", async () => {
    const page = await open((await startServer()).url, { viewport });
    await hostAsGuest(page);
    await button(page, "Start").click();
    await expectMazeDrawn(page);
    const loss = await page
      .locator("canvas[data-renderer]")
      .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
    await loss.evaluate((extension) => extension.loseContext());
    await expect.poll(async () => (await drawnShares(page)).grass).toBeLessThan(0.01);
    await loss.evaluate((extension) => extension.restoreContext());
    await expectMazeDrawn(page);
    expect(await page.locator(".stage-tag.own").textContent()).toContain("Ada");
  });
});

describeInBrowser("with the canvas renderer", () => {
  const open = usePages();

  test("after fifty matches, the heap is within 10% and no canvas is left over", async () => {
    const page = await open((await startServer()).url, { viewport });
    await hostAsGuest(page);
    await choose(page, "Small");
    async function measureAfter(matches) {
      for (let match = 0; match < matches; match++) {
        await button(page, "Start").dispatchEvent("click");
        await page.getByRole("timer").waitFor();
        await page.keyboard.press("Escape");
        await button(page, "Stop the match").dispatchEvent("click");
      }
      await button(page, "Start").waitFor();
      return heldMemory(page);
    }
    const warm = await measureAfter(15);
    let after = await measureAfter(50);
    // The last match may not have let go yet. A leak would only grow with one more.
    async function settled() {
      if (after.canvases > warm.canvases) after = await measureAfter(1);
      return after.canvases;
    }
    await expect.poll(settled, { timeout: 60_000 }).toBeLessThanOrEqual(warm.canvases);
    expect(after.heap / warm.heap).toBeLessThan(1.1);
  }, 240_000);

  test("every control stays within reach through late insets, a rotation and a tiny window", async () => {
    const page = await open((await startServer()).url, { hasTouch: true, isMobile: true });
    await hostAsGuest(page);
    const layouts = [
      { width: 360, height: 640, insets: { top: 48, right: 0, bottom: 34, left: 0 } },
      { width: 640, height: 360, insets: { top: 0, right: 48, bottom: 20, left: 48 } },
      { width: 320, height: 180, insets: { top: 0, right: 0, bottom: 0, left: 0 } },
    ];
    async function expectReachable(scope) {
      for (const { width, height, insets } of layouts) {
        await page.setViewportSize({ width, height });
        await page.evaluate((sides) => {
          for (const [side, size] of sides)
            document.documentElement.style.setProperty(`--discord-safe-area-inset-${side}`, `${size}px`);
        }, Object.entries(insets));
        const controls = await scope.locator("button:visible, input:visible").all();
        expect(controls.length).toBeGreaterThan(0);
        for (const control of controls) {
          await control.click({ trial: true });
          const box = await control.boundingBox();
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
          const margins = [
            x - insets.left,
            width - insets.right - x,
            y - insets.top,
            height - insets.bottom - y,
          ];
          expect(
            Math.min(...margins),
            `${await control.textContent()} at ${width}x${height}`,
          ).toBeGreaterThan(8);
        }
      }
    }
    await expectReachable(page);
    await button(page, "Start").click();
    await page.getByRole("timer").waitFor();
    await expectReachable(page);
    await button(page, "Menu").click();
    await expectReachable(page.getByRole("dialog"));
  });
});

import { expect, test } from "vitest";
import { moved } from "../../shared/games/grid.ts";
import { describeInBrowser } from "../support/browser.ts";
import { wayOut } from "../support/maze.ts";
import { startServer } from "../support/moulin.ts";
import { startProxy } from "../support/network.ts";
import {
  ARROWS,
  afterCountdown,
  button,
  choose,
  hostAsGuest,
  ownKnight,
  SMOOTH,
  signInAsGuest,
  stepOut,
  usePages,
} from "../support/pages.ts";

describeInBrowser("controls", () => {
  const open = usePages(SMOOTH);

  async function running(url, options = {}) {
    const page = await open(url, options);
    await hostAsGuest(page);
    await choose(page, "None");
    await button(page, "Start").click();
    await page.getByRole("timer").waitFor();
    await afterCountdown(page);
    return page;
  }
  const stepsLeft = (page) =>
    page.match.world.stepsToGate[ownKnight(page).y * page.match.world.size + ownKnight(page).x];
  async function expectSteps(page, move) {
    const before = stepsLeft(page);
    for (let step = 0; step < 4; step++) await stepOut(page, move);
    expect(stepsLeft(page)).toBe(before - 4);
  }

  test("keys count by position: arrows, WASD, AZERTY and Caps Lock", async () => {
    const page = await running((await startServer()).url);
    await expectSteps(page, (direction) => page.keyboard.press(ARROWS[direction]));
    for (const letters of [" wdsa", " zdsq", " WDSA"]) {
      await expectSteps(page, (direction) => {
        const key = { code: [null, "KeyW", "KeyD", "KeyS", "KeyA"][direction], key: letters[direction] };
        return page.evaluate(
          (init) => ["keydown", "keyup"].map((name) => dispatchEvent(new KeyboardEvent(name, init))),
          key,
        );
      });
    }
  });

  test("a swipe is a step, and the pin pings", async () => {
    const page = await running((await startServer()).url, {
      hasTouch: true,
      isMobile: true,
      viewport: { width: 360, height: 640 },
    });
    await expectSteps(page, (direction) => {
      const from = { x: 180, y: 320 };
      const swipe = [
        ["pointerdown", from],
        ["pointermove", moved(from, direction, 50)],
        ["pointerup", moved(from, direction, 50)],
      ];
      return page.getByTestId("stage").evaluate((stage, events) => {
        for (const [name, { x, y }] of events)
          stage.dispatchEvent(new PointerEvent(name, { pointerType: "touch", clientX: x, clientY: y }));
      }, swipe);
    });
    await button(page, "Ping").tap();
    await expect.poll(() => ownKnight(page).ping).not.toBeNull();
  });

  test("a gamepad's d-pad steers", async () => {
    // No browser can be given a real pad, so each press is reported for exactly one poll.
    const plugIn = () => {
      navigator.getGamepads = () => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === window.padPress }));
        window.padPress = null;
        return [{ axes: [0, 0], buttons }];
      };
    };
    const page = await running((await startServer()).url, {
      prepare: (blank) => blank.addInitScript(plugIn),
    });
    await stepOut(page, (direction) =>
      page.evaluate(
        (padPress) => void Object.assign(window, { padPress }),
        [null, 12, 15, 13, 14][direction],
      ),
    );
    expect(ownKnight(page).facing).toBe(wayOut(page.match.world, page.match.world.start));
  });

  test("on a slow line my knight has moved by the next frame, and F3 says how slow", async () => {
    const proxy = await startProxy((await startServer()).url, { delayMs: () => 100 });
    const page = await running(proxy.url, { frameMs: null });
    await page.keyboard.press("F3");
    await expect
      .poll(() => page.getByTestId("debug").textContent())
      .toMatch(/\d+ fps · round trip ([2-9]\d\d|\d{4}) ms · corrections 0.* x 2.00 y 2.00/);
    // The overlay is redrawn just after the stage, so it shows the frame that was just drawn.
    const line = await page.evaluate(async (code) => {
      dispatchEvent(new KeyboardEvent("keydown", { code }));
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return document.querySelector("[data-testid=debug]").textContent;
    }, ARROWS[wayOut(page.match.world, page.match.world.start)]);
    expect(line).not.toContain("x 2.00 y 2.00");
  });

  test("others see my ping, and the menu takes the keys and remembers the mute", async () => {
    const server = await startServer();
    const ada = await open(server.url);
    const bram = await open(`${server.url}/#join=${await hostAsGuest(ada)}`);
    await signInAsGuest(bram, "Bram");
    await ada.getByText("2 players").waitFor();
    await button(ada, "Start").click();
    await ada.getByRole("timer").waitFor();
    await ada.keyboard.press("Space");
    await expect.poll(() => bram.match?.state.knights[0].ping).toMatchObject({ x: 2, y: 2 });

    await ada.keyboard.press("Escape");
    await button(ada, "Turn sound off").click();
    // Before the slow reload, since stopping a match that is well under way gives it a result.
    await button(ada, "Stop the match").click();
    await button(ada, "Yes, stop it").click();
    await bram.getByText("The host stopped the match").waitFor();

    await button(ada, "Start").click();
    await ada.getByRole("timer").waitFor();
    await ada.reload();
    await button(ada, "Menu").click();
    await button(ada, "Turn sound on").waitFor();
  });
});

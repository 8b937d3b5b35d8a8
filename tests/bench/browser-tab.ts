// A tab that can really be hidden. Playwright keeps its pages visible, so it only sets the scene and then lets go.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { findFullBrowser, LOOPBACK_ONLY } from "../support/browser.ts";
import { TRACED } from "../support/meters.ts";
import { scratchFolder } from "../support/moulin.ts";

async function startChromium() {
  const flags = [
    "--headless",
    "--no-sandbox",
    "--remote-debugging-port=0",
    "--disable-background-networking",
    "--disable-3d-apis",
  ];
  const child = spawn(findFullBrowser(), [
    ...flags,
    ...LOOPBACK_ONLY,
    `--user-data-dir=${scratchFolder()}`,
    "about:blank",
  ]);
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  let said = "";
  child.stderr.on("data", (text) => (said += text));
  await expect.poll(() => said).toMatch(/ws:\S+\s/);
  return /ws:\S+/.exec(said)[0];
}

async function connectDevtools(url) {
  const socket = new WebSocket(url);
  await once(socket, "open");
  socket.on("message", (data) => {
    const { id, method, ...body } = JSON.parse(data);
    socket.emit(method ?? `answer ${id}`, body);
  });
  let lastId = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const [{ result, error }] = await once(socket, `answer ${lastId}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  return { socket, send };
}

export async function openTab(prepare) {
  const endpoint = await startChromium();
  const browser = await chromium.connectOverCDP(endpoint);
  const [page] = browser.contexts()[0].pages();
  await prepare(page);
  const { targetInfo } = await (await page.context().newCDPSession(page)).send("Target.getTargetInfo");
  // This only disconnects.
  await browser.close();
  const { socket, send } = await connectDevtools(new URL(`../page/${targetInfo.targetId}`, endpoint));
  const isHidden = async () =>
    (await send("Runtime.evaluate", { expression: "document.hidden" })).result.value;
  return {
    async hide() {
      const { windowId } = await send("Browser.getWindowForTarget");
      await send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } });
      await expect.poll(isHidden).toBe(true);
    },
    async trace(durationMs) {
      const events = [];
      socket.removeAllListeners("Tracing.dataCollected");
      socket.on("Tracing.dataCollected", ({ params }) => events.push(...params.value));
      await send("Tracing.start", { categories: TRACED.join() });
      await sleep(durationMs);
      await Promise.all([once(socket, "Tracing.tracingComplete"), send("Tracing.end")]);
      return events;
    },
  };
}

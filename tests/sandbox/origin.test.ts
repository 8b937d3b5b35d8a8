import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { ACCOUNTS } from "../../sandbox/cast.ts";
import { openSandbox, serveBehind } from "./stage.ts";

const socketTo = (sandbox, path, options?) =>
  new WebSocket(sandbox.url.replace("http", "ws") + path, options);

test("a port in use is a plain EADDRINUSE", async () => {
  const { sandbox } = await openSandbox();
  const port = Number(new URL(sandbox.url).port);
  await expect(openSandbox({ port })).rejects.toMatchObject({ code: "EADDRINUSE" });
});

test("the bare origin leads to the page", async () => {
  const { sandbox } = await openSandbox();
  const response = await fetch(`${sandbox.url}/?users=dov`, { redirect: "manual" });
  expect(response.headers.get("location")).toBe("/sandbox/?users=dov");
});

test("the CDN has avatars and default ones, and nothing under a wrong hash", async () => {
  const { sandbox, ada } = await openSandbox();
  const cdn = (path) => fetch(`${sandbox.settings.DISCORD_CDN_URL}/${path}.png?size=64`);
  for (const path of [`avatars/${ada.id}/${ACCOUNTS.ada.avatar}`, "embed/avatars/5"]) {
    const bytes = Buffer.from(await (await cdn(path)).arrayBuffer());
    expect(PNG.sync.read(bytes)).toMatchObject({ width: 144, height: 144 });
  }
  expect((await cdn(`avatars/${ada.id}/wrong`)).status).toBe(404);
});

describe("the proxy", () => {
  test("forwards with or without /.proxy, under its own policy", async () => {
    const { sandbox } = await openSandbox();
    await serveBehind(sandbox, async (request, response) => {
      const headers = { "content-security-policy": "script-src *", "cache-control": "max-age=9" };
      response.writeHead(200, {
        ...headers,
        "content-type": request.method === "GET" ? "text/html" : "text/plain",
      });
      response.end(`${request.url} ${await text(request)}`);
    });
    const posted = await fetch(`${sandbox.url}/.proxy/api/x?y=1`, { method: "POST", body: "body" });
    expect([await posted.text(), posted.headers.get("cache-control")]).toEqual([
      "/api/x?y=1 body",
      "max-age=9",
    ]);
    const page = await fetch(`${sandbox.url}/?frame_id=1`);
    expect([await page.text(), page.headers.get("cache-control")]).toEqual(["/?frame_id=1 ", null]);
    expect(page.headers.get("content-security-policy")).toMatch(
      /script-src 'self' 'unsafe-eval' 'nonce-.+' blob:;/,
    );
  });

  test("carries a socket both ways, and its closing", async () => {
    const { sandbox } = await openSandbox();
    const server = await serveBehind(sandbox, () => undefined);
    new WebSocketServer({ server, path: "/ws" }).on("connection", (socket) => {
      socket.on("message", (data) => socket.close(4321, data));
    });
    const socket = socketTo(sandbox, "/ws");
    await once(socket, "open");
    socket.send("hello");
    expect((await once(socket, "close")).map(String)).toEqual(["4321", "hello"]);
  });

  test("explains a server that is unset or down", async () => {
    const { sandbox } = await openSandbox();
    const page = async () => (await fetch(`${sandbox.url}/?frame_id=1`)).text();
    expect(await page()).toContain("not pointed at a server");
    await once((await serveBehind(sandbox, () => undefined)).close(), "close");
    expect(await page()).toContain("Nothing answers at http://127.0.0.1:");
    expect((await once(socketTo(sandbox, "/ws"), "error"))[0].message).toMatch(/hang up|ECONNRESET/);
  });
});

describe("the page's socket", () => {
  test("is closed to other sites and other host names", async () => {
    const { sandbox } = await openSandbox();
    for (const options of [{ origin: "https://example.com" }, { headers: { host: "example.com" } }]) {
      expect((await once(socketTo(sandbox, "/sandbox/control", options), "error"))[0].message).toContain(
        "403",
      );
    }
    const [response] = await once(get(sandbox.pageUrl, { headers: { host: "example.com" } }), "response");
    expect(response.statusCode).toBe(403);
  });

  test("is closed by a frame that names no action", async () => {
    const { sandbox } = await openSandbox();
    const socket = socketTo(sandbox, "/sandbox/control", { origin: sandbox.url });
    await once(socket, "open");
    socket.send(JSON.stringify({ kind: "act", id: 1, user: "ada", action: "constructor", args: [] }));
    expect((await once(socket, "close"))[0]).toBe(1008);
  });
});

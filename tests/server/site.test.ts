import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { startServer, startWithDiscord } from "../support/moulin.ts";

test("assets are hashed and immutable, while the page and every error are never cached", async () => {
  const { url } = await startServer();
  const caching = async (path) => {
    const { status, headers } = await fetch(url + path);
    return [status, headers.get("cache-control")];
  };
  const assets = [...(await (await fetch(url)).text()).matchAll(/"(\/assets\/[^"]+)"/g)].map(
    ([, path]) => path,
  );
  expect(assets.length).toBeGreaterThan(1);
  for (const asset of assets) {
    expect(asset).toMatch(/-[\w-]{8}\.\w+$/);
    expect(await caching(asset)).toEqual([200, "public, max-age=31536000, immutable"]);
  }
  expect(await caching("/")).toEqual([200, "no-store"]);
  for (const path of ["/assets/index-00000000.js", "/api/nothing"])
    expect(await caching(path)).toEqual([404, "no-store"]);
  expect(await caching("/assets/%zz")).toEqual([400, "no-store"]);
});

test("a script comes in the best encoding that its asker takes, and is the same in each", async () => {
  const { url } = await startServer();
  const [, script] = /"(\/assets\/[^"]+\.js)"/.exec(await (await fetch(url)).text());
  const answers = [];
  for (const accepted of ["gzip, deflate, br", "gzip, br;q=0", "identity"]) {
    const response = await fetch(url + script, { headers: { "accept-encoding": accepted } });
    answers.push({ ...Object.fromEntries(response.headers), text: await response.text() });
  }
  const [brotli, gzip, plain] = answers;
  expect(answers.map((answer) => answer["content-encoding"])).toEqual(["br", "gzip", undefined]);
  for (const answer of answers) {
    expect(answer).toMatchObject({
      vary: "Accept-Encoding",
      "content-type": expect.stringMatching(/^\w+\/javascript; charset=utf-8$/i),
    });
    expect(answer.text === plain.text).toBe(true);
  }
  expect(Number(brotli["content-length"])).toBeLessThan(Number(gzip["content-length"]));
});

test("nothing forbids Discord to frame the page", async () => {
  const { headers } = await fetch((await startServer()).url);
  expect([headers.get("x-frame-options"), headers.get("content-security-policy")]).toEqual([
    null,
    expect.not.stringContaining("frame-ancestors"),
  ]);
});

test.each([
  ["https://play.example.com", "max-age=15552000"],
  ["http://play.example.com", null],
  ["https://localhost:8443", null],
])("with PUBLIC_URL=%s, Strict-Transport-Security is %s", async (PUBLIC_URL, expected) => {
  const { headers } = await fetch((await startServer({ env: { PUBLIC_URL } })).url);
  expect(headers.get("strict-transport-security")).toBe(expected);
});

test("every answer has the security headers, and only the Activity may load anything", async () => {
  const { url } = await startServer();
  for (const path of ["/", "/privacy", "/healthz", "/api/config", "/api/nothing", "/client.js", "/nothing"]) {
    expect(Object.fromEntries((await fetch(url + path)).headers)).toMatchObject({
      "content-security-policy": expect.stringContaining(`default-src ${path === "/" ? "'self'" : "'none'"}`),
      "permissions-policy": expect.stringContaining("microphone=()"),
      "referrer-policy": "no-referrer",
      "x-content-type-options": "nosniff",
    });
  }
});

test("the client id comes from the settings at run time, and no secret comes with it", async () => {
  const moulin = await startWithDiscord();
  const { DISCORD_CLIENT_ID, DISCORD_CDN_URL } = moulin.sandbox.settings;
  const configOf = async ({ url }) => (await fetch(`${url}/api/config`)).json();
  expect(await configOf(moulin)).toEqual({
    clientId: DISCORD_CLIENT_ID,
    allowGuests: false,
    lobbyCapacity: 50,
    cdnUrl: DISCORD_CDN_URL,
    publicUrl: moulin.url,
  });
  expect(await configOf(await startServer())).toMatchObject({ clientId: null, allowGuests: true });
});

test("a request that offers HTTP/2, as curl --http2 does, is answered like any other", async () => {
  const { url } = await startServer();
  const headers = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "AAMAAABk" };
  const ask = async (method, path, body = undefined) =>
    json((await once(request(url + path, { method, headers }).end(body), "response"))[0]);
  expect(await ask("GET", "/healthz")).toMatchObject({ ok: true });
  expect((await ask("POST", "/api/sign-in/guest", '{"name":"Ada"}')).user.name).toBe("Ada");
});

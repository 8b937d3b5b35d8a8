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
  for (const path of ["/assets/index-00000000.js", "/assets/%zz", "/api/nothing"])
    expect(await caching(path)).toEqual([404, "no-store"]);
});

test("nothing forbids Discord to frame the page", async () => {
  const { headers } = await fetch((await startServer()).url);
  expect([headers.get("x-frame-options"), headers.get("content-security-policy")]).toEqual([
    null,
    expect.not.stringContaining("frame-ancestors"),
  ]);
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

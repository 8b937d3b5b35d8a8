import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundled } from "../../server/paths.ts";
import { ADMIN_KEY } from "../support/admin.ts";
import { startMaze } from "../support/maze.ts";
import { record, startServer } from "../support/moulin.ts";

const ask = ({ url }, key = ADMIN_KEY) =>
  fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${key}` } });

async function scrape(server) {
  const samples = (await (await ask(server)).text()).matchAll(/^(\w\S*) (\S+)$/gm);
  return Object.fromEntries([...samples].map(([, series, value]) => [series, Number(value)]));
}

test("/metrics exists only with ADMIN_KEY, and answers only to it", async () => {
  expect((await ask(await startServer())).status).toBe(404);
  const server = await startServer({ env: { ADMIN_KEY } });
  for (const refused of [await fetch(`${server.url}/metrics`), await ask(server, "wrong")])
    expect([refused.status, (await refused.json()).error.code]).toEqual([401, "unauthorized"]);
  const { headers } = await ask(server);
  expect([headers.get("content-type"), headers.get("access-control-allow-origin")]).toEqual([
    "text/plain; version=0.0.4; charset=utf-8",
    null,
  ]);
});

test("it follows lobbies, matches and requests, and a made-up path makes no series", async () => {
  const server = await startServer({ env: { ADMIN_KEY } });
  await startMaze(await (await server.guest("Ada")).createLobby());
  for (const path of ["/made-up", "/apiary"]) await fetch(server.url + path);
  expect(await scrape(server)).toMatchObject({
    moulin_healthy: 1,
    moulin_lobbies: 1,
    moulin_matches: 1,
    moulin_sockets: 1,
    'moulin_bot_state{state="off"}': 1,
    'moulin_http_request_duration_seconds_count{area="api/sign-in",status="200"}': 1,
    'moulin_http_request_duration_seconds_count{area="page",status="404"}': 2,
    nodejs_eventloop_lag_p99_seconds: expect.any(Number),
    process_resident_memory_bytes: expect.any(Number),
  });
});

test("each byte is counted once, whether its socket is open or closed", async () => {
  const server = await startServer({ env: { ADMIN_KEY } });
  const [ada, bram] = [await server.guest("Ada"), await server.guest("Bram")];
  const lobby = await ada.createLobby();
  const heard = record(await bram.joinLobby(lobby.code), "message");
  async function traffic() {
    const samples = await scrape(server);
    const total = (direction) => samples[`moulin_socket_bytes_total{direction="${direction}"}`];
    return [
      samples.moulin_sockets,
      Math.floor(total("received") / 100_000),
      Math.floor(total("sent") / 100_000),
    ];
  }
  lobby.send(new Uint8Array(100_000));
  await expect.poll(traffic).toEqual([2, 1, 1]);
  lobby.send(new Uint8Array(100_000));
  await expect.poll(() => heard.length).toBe(2);
  for (const relay of [ada, bram]) relay.close();
  await expect.poll(traffic).toEqual([0, 2, 2]);
});

test("the manual names each of our metrics, and no other", async () => {
  const names = (text, pattern) => [...new Set(text.match(pattern))].sort();
  const served = await (await ask(await startServer({ env: { ADMIN_KEY } }))).text();
  const manual = readFileSync(bundled("..", "docs", "running.md"), "utf8");
  expect(names(manual, /(?<=`)moulin_\w+/g)).toEqual(names(served, /(?<=# TYPE )moulin_\w+/g));
});

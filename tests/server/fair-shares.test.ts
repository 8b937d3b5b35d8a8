// What one visitor does must not spoil the server for the rest. These run the real program under a small heap.
import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CpuShares } from "../../server/cpu.ts";
import { connect } from "../../server/node-client.ts";
import { moulin } from "../support/cli.ts";
import { sit } from "../support/matches.ts";
import { scratchFolder, startServer } from "../support/moulin.ts";
import { inEpoch, playTogether, ticksOn } from "../support/playing.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";

const postgres = usePostgres();
const COSTLY_MAP = readFileSync(new URL("../cases/costly-map.json", import.meta.url), "utf8");

async function startWithHeap(megabytes, cwd = scratchFolder()) {
  const run = moulin(["start"], { cwd, SANDBOX: "off", NODE_OPTIONS: `--max-old-space-size=${megabytes}` });
  const url = await run.printed(/(http:\/\/127\.0\.0\.1:\d+)/);
  async function guest() {
    const relay = await connect({ url, auth: { guest: "Ada" } });
    onTestFinished(() => relay.close());
    return relay.on("error", () => {}) && relay;
  }
  async function kill() {
    run.child.kill("SIGKILL");
    await run.status;
  }
  return { run, cwd, guest, kill, health: async () => (await fetch(`${url}/healthz`)).json() };
}

/** One letter beyond Latin-1 makes the whole string take two bytes a character. */
const metadataOf = (keys) =>
  Object.fromEntries(Array.from({ length: keys }, (_, key) => [key, `水${"x".repeat(4000)}`]));

test("legal metadata is refused before it fills the heap, leaves room for others, and loads again", async () => {
  const server = await startWithHeap(256);
  async function hoard() {
    const relay = await server.guest();
    for (let count = 0; count < 5; count++) {
      const lobby = await relay.createLobby({ metadata: metadataOf(16) });
      await lobby.updateMember({ metadata: metadataOf(4) });
    }
  }
  let refusals = [];
  while (refusals.length === 0)
    refusals = (await Promise.allSettled(Array.from({ length: 8 }, hoard))).flatMap(
      ({ reason }) => reason?.code ?? [],
    );
  expect(new Set(refusals)).toEqual(new Set(["server-full"]));
  const [player] = await playTogether([await server.guest()], "maze");
  await ticksOn(player, 1);
  const { lobbies } = await server.health();
  await server.kill();

  const again = await startWithHeap(256, server.cwd);
  expect((await again.health()).lobbies).toBe(lobbies);
  await again.kill();
  const smaller = await startWithHeap(96, server.cwd);
  expect((await smaller.health()).lobbies).toBeLessThan(lobbies);
  await expect.poll(() => smaller.run.errors).toContain("did not fit in memory");
}, 120_000);

test("a costly map runs in five lobbies under a small heap, beside someone else's match", async () => {
  const server = await startWithHeap(256);
  const relay = await server.guest();
  const costly = [];
  for (let count = 0; count < 5; count++) {
    const seat = await sit(relay);
    await seat.ask("choose", { gameId: "arcade", options: {} });
    await seat.ask("attach", { name: "", text: COSTLY_MAP });
    await seat.ask("start");
    costly.push(seat);
  }
  await inEpoch(costly, 1);
  const [other] = await playTogether([await server.guest()], "maze");
  for (const seat of [other, ...costly]) await ticksOn(seat, 1);
  expect(await server.health()).toMatchObject({ ok: true, matches: 6 });
});

test("costly work gets under a quarter of the time for one user, and 60% for all, and spends no other's share", () => {
  let nowMs = 0;
  const now = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  onTestFinished(() => now.mockRestore());
  function shareOf(userIds) {
    const cpu = new CpuShares();
    const [startMs, spanMs] = [nowMs, 60_000];
    let spentMs = 0;
    for (let turn = 0; nowMs < startMs + spanMs; turn++, nowMs += 7) {
      const userId = userIds[turn % userIds.length];
      if (!cpu.allowsCostlyWork(userId)) continue;
      cpu.charge(userId, 7, true);
      spentMs += 7;
    }
    return { share: spentMs / spanMs, isOtherAllowed: cpu.allowsCostlyWork("other") };
  }
  expect(shareOf(["ada"])).toEqual({ share: expect.closeTo(0.16, 1), isOtherAllowed: true });
  expect(shareOf([..."abcdefgh"]).share).toBeCloseTo(0.6, 1);
});

describe.for(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  test.skipIf(kind === "PostgreSQL" && !hasPostgres)(
    "a row that the database refuses fails only its own request",
    async () => {
      const server = await startServer({
        env: kind === "SQLite" ? {} : { DATABASE_URL: await postgres.newDatabase() },
      });
      const statements =
        kind === "SQLite"
          ? [
              "create trigger no before insert on members when new.user_name = 'Mallory' begin select raise(abort, 'no'); end",
            ]
          : [
              "create function no() returns trigger language plpgsql as 'begin raise exception ''no''; end'",
              "create trigger no before insert on members for each row when (new.user_name = 'Mallory') execute function no()",
            ];
      for (const statement of statements) await sql.raw(statement).execute(server.db());
      const [host, mallory, ...others] = await Promise.all(
        ["Ada", "Mallory", "Bram", "Cleo", "Dov"].map((name) => server.guest(name)),
      );
      const lobby = await host.createLobby();
      const outcomes = await Promise.allSettled([
        mallory.joinLobby(lobby.code),
        others[0].joinLobby(lobby.code),
        others[1].createLobby(),
        lobby.update({ metadata: { map: "mill" } }),
        others[2].createLobby(),
      ]);
      expect(outcomes.map(({ reason }) => reason?.code)).toEqual([
        "server-error",
        undefined,
        undefined,
        undefined,
        undefined,
      ]);
      await expect.poll(() => lobby.members.map(({ name }) => name)).toEqual(["Ada", "Bram"]);
      expect(await server.health()).toMatchObject({ ok: true, lobbies: 3 });
    },
  );
});

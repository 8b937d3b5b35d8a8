// The data in release-0.1.0/ was written by that release, and stopped in the middle of two matches. It is never made again.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { PuzzleMove } from "../../../games/chase/rules/puzzle.ts";
import { fetchReplay } from "../../../shared/replays/requests.ts";
import { verifyReplay } from "../../../shared/replays/verify.ts";
import { skippableClock } from "../../support/clock.ts";
import { withRules } from "../../support/games.ts";
import { sit } from "../../support/matches.ts";
import { scratchFolder, startServer } from "../../support/moulin.ts";
import { inEpoch, layStone, ticksOn } from "../../support/playing.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";

const postgres = usePostgres();
const read = (name) => readFileSync(new URL(`release-0.1.0/${name}`, import.meta.url));
const { stoppedAt, tokens, codes, matchIds, dailyMs } = JSON.parse(read("facts.json"));

async function restore(kind) {
  const dataDir = scratchFolder();
  if (kind === "SQLite") {
    writeFileSync(join(dataDir, "moulin.db"), gunzipSync(read("moulin.db.gz")));
    return { dataDir };
  }
  const url = await postgres.newDatabase();
  const client = new pg.Client(url);
  await client.connect();
  await client.query(gunzipSync(read("postgres.sql.gz")).toString()).finally(() => client.end());
  return { env: { DATABASE_URL: url } };
}

describe.for(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  test.skipIf(kind === "PostgreSQL" && !hasPostgres)("a database of 0.1.0 opens whole", async () => {
    const clock = skippableClock();
    clock.skip(stoppedAt - clock.now());
    const server = await startServer({ ...(await restore(kind)), clock });
    const [ada, bram, cleo, dov, guest] = await Promise.all(
      Object.values(tokens).map((token) => server.connect({ token })),
    );
    async function rejoin(relays, code) {
      const players = await Promise.all(relays.map((relay) => sit(relay, code)));
      for (const { watcher, night } of players) {
        await expect.poll(() => night().epoch).toBe(2);
        watcher.send({ kind: "resync", epoch: 2 });
      }
      await inEpoch(players, 2);
      return players;
    }

    const duel = await rejoin([ada, bram], codes.duel);
    expect(duel[0].watcher.match.moves).toHaveLength(3);
    await layStone(duel);
    const [runner] = await rejoin([cleo, dov], codes.race);
    expect(runner.watcher.match.state.tick).toBeGreaterThan(120);
    await ticksOn(runner, 2);

    const { night, ask, lobby } = await sit(ada, codes.evening);
    expect(night()).toMatchObject({
      evening: {
        isOver: true,
        scores: [
          { name: "Ada", points: 10 },
          { name: "Bram", points: 2 },
        ],
      },
      votes: [{ id: "bram", gameId: "snake" }],
    });
    const [published] = await ask("list-published", { gameId: "arcade" });
    expect(await ask("read-published", { id: published.id })).toContain("Apple Picker");
    expect((await ask("leaderboard", { gameId: "crests", period: "all" })).top).toMatchObject([
      { name: "Ada", figure: 1 },
    ]);
    expect((await ask("daily-board")).runs).toMatchObject([{ name: "Cleo", timeMs: dailyMs }]);
    for (const matchId of Object.values(matchIds)) verifyReplay(withRules(await fetchReplay(lobby, matchId)));
    expect((await (await sit(dov)).ask("stats")).placings[0].board.fileName).toBe("hall.txt");

    const puzzle = await sit(guest);
    await puzzle.ask("choose", { gameId: "chase", options: {} });
    expect(await puzzle.ask("find-save")).toMatchObject({ fileName: "forêt.txt", moves: 1 });
    await puzzle.ask("load-save");
    await inEpoch([puzzle], 1);
    for (let moves = 0; moves < 2; moves++) puzzle.watcher.match.play(PuzzleMove.right);
    await expect.poll(() => puzzle.night().round.result?.outcome).toBe("won");
  });
});

import { describe, expect, onTestFinished, test } from "vitest";
import { Records } from "../../../server/records/records.ts";
import { RecordStore } from "../../../server/records/store.ts";
import { forgetInRecords } from "../../../server/records/writes.ts";
import { openStorage } from "../../../server/store/open.ts";
import { randomBelow } from "../../../shared/games/random.ts";
import { gameIds } from "../../support/games.ts";
import { scratchFolder } from "../../support/moulin.ts";
import { hasPostgres, usePostgres } from "../../support/postgres.ts";
import { allRecords, commit, finished, HERE, store } from "../../support/records.ts";

const postgres = usePostgres();
const MONDAY = Date.UTC(2026, 0, 5);
const snake = (who, score, more) => finished("snake", [{ who, score }], more);
const lines = ({ top }) => top.map(({ place, name, figure }) => `${place} ${name} ${figure}`);

describe.for(["SQLite", "PostgreSQL"])("on %s", (kind) => {
  const it = test.skipIf(kind === "PostgreSQL" && !hasPostgres);

  async function open() {
    const databaseUrl = kind === "SQLite" ? null : await postgres.newDatabase();
    const { db, close } = await openStorage({ dataDir: scratchFolder(), databaseUrl });
    onTestFinished(close);
    const clock = { time: MONDAY - 1, now: () => clock.time };
    const records = new Records(clock, new RecordStore(db, gameIds), { visibleChannelIds: async () => [] });
    return { db, clock, records, play: (match) => store(db, match, clock.time++) };
  }

  it("a week begins on Monday, equals share a place, and no server sees another's", async () => {
    const { db, records, play } = await open();
    await play(snake("zoe", 90));
    expect(await records.leaderboard(HERE, "zoe", {})).toMatchObject({ period: "all", own: { place: 1 } });
    expect(await records.leaderboard(HERE, "zoe", { period: "week" })).toMatchObject({
      top: [],
      own: null,
      players: 0,
    });
    for (const match of [snake("zoe", 20), snake("ada", 90), snake("ada", 10)]) await play(match);
    const week = await records.leaderboard(HERE, "zoe", {});
    expect(lines(week)).toEqual(["1 ada 90", "2 zoe 20"]);
    expect(lines(await records.leaderboard(HERE, "zoe", { period: "all" }))).toEqual([
      "1 zoe 90",
      "1 ada 90",
    ]);
    expect(await db.selectFrom("record_totals").select("period").distinct().execute()).toHaveLength(2);
    expect(await records.stats(HERE, "asker", { userId: "zoe", period: "week" })).toMatchObject({
      careers: [{ gameId: "snake", plays: 1, wins: 0 }],
      placings: [{ place: 2, players: 2, figure: 20 }],
    });
    for (const elsewhere of [
      { guildId: "2", channelId: "10" },
      { guildId: null, channelId: "1" },
    ]) {
      expect((await records.leaderboard(elsewhere, "zoe", { boardId: week.board.id })).board).toBeNull();
      expect(await records.stats(elsewhere, "asker", { userId: "zoe" })).toMatchObject({
        name: null,
        careers: [],
        placings: [],
      });
    }
  });

  it("a transaction that is tried again counts once, and brings back nobody who was forgotten", async () => {
    const { db, clock, records } = await open();
    const duel = () =>
      finished("crests", [
        { who: "ada", score: 1 },
        { who: "bram", score: 0 },
      ]);
    const [first, second] = [duel(), duel()];
    for (const match of [first, first, second, second]) await store(db, match, clock.time);
    expect(await records.leaderboard(HERE, "bram", {})).toMatchObject({
      board: { plays: 2 },
      top: [{ name: "ada", figure: 2, plays: 2 }],
      own: { place: null, plays: 2 },
      players: 2,
    });
    expect((await records.stats(HERE, "asker", { userId: "ada" })).careers).toEqual([
      { gameId: "crests", plays: 2, wins: 2 },
    ]);
    for (const userId of ["ada", "bram"]) await commit(db, forgetInRecords(db, userId));
    await store(db, second, clock.time);
    expect(await allRecords(db)).toEqual([]);
  });

  it("every place agrees with a plain count, as scores of any size improve and people are forgotten", async () => {
    const { db, records, play } = await open();
    const random = { seed: 3 };
    const bests = new Map();
    const rounds = Array.from({ length: 12 }, (_, round) =>
      Array.from({ length: 8 }, (_, seat) => {
        const who = `p${(round * 5 + seat) % 40}`;
        const score = (randomBelow(random, 41) - 25) * 19 ** randomBelow(random, 7) || 0;
        bests.set(who, Math.max(score, bests.get(who) ?? score));
        return { who, score };
      }),
    );
    for (const seats of rounds) await play(finished("arcade", seats));
    await commit(db, forgetInRecords(db, "p7"));
    bests.delete("p7");
    const { id: boardId } = (await records.boards(HERE, "asker")).find(({ measure }) => measure === "score");
    for (const [who, best] of bests) {
      const place = 1 + [...bests.values()].filter((other) => other > best).length;
      expect(await records.leaderboard(HERE, who, { boardId, period: "all" })).toMatchObject({
        own: { place, figure: best },
        players: 39,
      });
    }
  });

  it("matches that end at once, as on several nodes, keep the tallies whole", async () => {
    const { db, records } = await open();
    await Promise.all([1, 2, 3, 4, 5, 6].map((n) => store(db, snake(`p${n % 2}`, n * 300), MONDAY)));
    expect(await records.leaderboard(HERE, "p1", {})).toMatchObject({
      own: { place: 2, figure: 1500, plays: 3 },
      players: 2,
    });
  });
});

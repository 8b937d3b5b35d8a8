import { expect, test } from "vitest";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { joinMatch } from "../../../kit/client.ts";
import { championsOf } from "../../../shared/tournament/standings.ts";
import { isOnTurn } from "../../support/crests.ts";
import { counting, withKit } from "../../support/kit.ts";
import { sit } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";
import { layOpening, layStone, ticksOn } from "../../support/playing.ts";
import { gather, playersOf, runningIn } from "../../support/tournaments.ts";

const QUICK = { nextMatchMs: 1 };
const tournamentOf = (player) => player.night().tournament;
const epochsHeardBy = ({ watcher }) => [...new Set(watcher.frames.map(({ epoch }) => epoch))];

async function resignAt(players, match) {
  const [loser] = await playersOf(players, match);
  loser.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => runningIn(players[0]).map(({ matchId }) => matchId)).not.toContain(match.matchId);
}

test("one start seats everyone, each hears their own table, and whoever has finished can watch another", async () => {
  const server = await startServer();
  const players = await gather(server, 5, "crests", "tables");
  const [host] = players;
  await host.ask("start");
  const tables = runningIn(host);
  expect(tables.map(({ roster }) => roster.map(Boolean).join())).toEqual([
    "true,true",
    "true,true",
    "true,false",
  ]);
  expect((await server.health()).matches).toBe(3);
  await expect(host.ask("format", { format: "arena" })).rejects.toMatchObject({ code: "match-running" });

  const [first, second, [odd]] = await Promise.all(tables.map((table) => playersOf(players, table)));
  first[0].watcher.send({ kind: "resync", epoch: tables[1].epoch });
  await layStone(second);
  await layStone(first);
  expect(epochsHeardBy(first[0])).toEqual([tables[0].epoch]);

  await resignAt(players, tables[0]);
  first[0].watcher.send({ kind: "resync", epoch: tables[1].epoch });
  await expect.poll(() => first[0].watcher.match.epoch).toBe(tables[1].epoch);
  await layStone(second);
  await expect.poll(() => first[0].watcher.match.moves.length).toBe(2);
  expect(first[0].watcher.match.seats).toEqual([]);

  await resignAt(players, tables[1]);
  odd.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => tournamentOf(host).isOver).toBe(true);
  expect(host.night().evening.scores.map(({ points }) => points)).toEqual([10, 10, 4, 2, 2]);
  expect((await server.health()).matches).toBe(0);
});

test("a latecomer hears no real-time table until they ask, and then only that one", async () => {
  const server = await startServer();
  const players = await gather(server, 6, "chase", "tables", { mode: "versus" });
  await players[0].ask("start");
  const late = await sit(await server.guest("Late"), players[0].lobby.code);
  for (const { epoch } of runningIn(late)) {
    late.watcher.send({ kind: "resync", epoch });
    await ticksOn(late, epoch);
  }
  expect(late.watcher.frames.filter(({ kind }) => kind === "snapshot").length).toBe(2);
  await players[0].ask("stop");
  expect(players[0].night()).toMatchObject({ matches: [], interruption: "host" });
  expect(tournamentOf(players[0])).toBeUndefined();
});

test("tables of a saved game leave each player's own save alone, and one who quits ends only their table", async () => {
  const server = await startServer();
  const players = await gather(server, 2, "chase", "tables", { mode: "puzzle" });
  await players[0].ask("start");
  await players[1].ask("stop");
  expect(runningIn(players[1]).map(({ roster }) => roster[0].id)).toEqual([players[0].id]);
  expect(await players[0].ask("find-save")).toBeNull();
  await players[0].ask("stop");
  await players[0].ask("format", { format: "knockout" });
  await expect(players[0].ask("start")).rejects.toThrow("needs a mode with seats for two people");
  await expect(players[1].ask("format", { format: "arena" })).rejects.toMatchObject({ code: "not-owner" });
  await expect(players[0].ask("format", { format: "league" })).rejects.toMatchObject({ code: "bad-request" });
});

test("a knockout of a kit game runs through a crash to its champion, and each result counts once", async () => {
  const server = await startServer({ games: withKit(counting()), limits: QUICK });
  const players = await gather(server, 4, "counting", "knockout");
  const [host] = players;
  await host.ask("start");
  const matches = await Promise.all(players.map(({ lobby }) => joinMatch(lobby)));
  const rivalOfHost = players.findIndex(
    (each) => each !== host && each.night().round.matchId === host.night().round.matchId,
  );
  const otherWinner = [1, 2].find((index) => index !== rivalOfHost);
  await matches[otherWinner].act("add", 3);
  await matches[0].act("win");
  await expect.poll(() => host.night().evening?.matches).toBe(1);
  const final = joinMatch(host.lobby);

  await server.crash();
  await server.start();
  await expect.poll(() => players[otherWinner].night().epoch).toBeGreaterThan(2);
  await expect.poll(() => matches[otherWinner].act("win").then(() => true)).toBe(true);
  expect(Math.max(...matches[otherWinner].view.counts)).toBe(3);
  await (await final).act("win");
  await expect.poll(() => championsOf(tournamentOf(host))).toMatchObject([{ id: host.id }]);
  expect(host.night().evening).toMatchObject({
    matches: 3,
    scores: [{ points: 20 }, { points: 12 }, {}, {}],
  });
  expect(await server.db().selectFrom("results").selectAll().execute()).toHaveLength(3);
});

test("someone who drops out of a knockout forfeits, and so does someone who never moves", async () => {
  const server = await startServer({ limits: { ...QUICK, seatGraceMs: 3_600_000, heartbeatMs: 3_600_000 } });
  const players = await gather(server, 4, "crests", "knockout");
  const [host] = players;
  await host.ask("start");
  await expect(host.ask("pause")).rejects.toThrow("would hold up the whole tournament");
  const tables = await Promise.all(runningIn(host).map((match) => playersOf(players, match)));
  const [leaver, stayer] = tables.find((table) => !table.includes(host));
  const idlers = tables.find((table) => table.includes(host));
  const [staller, waiter] = isOnTurn(idlers[0]) ? idlers : idlers.toReversed();
  await layOpening([leaver, stayer]);
  await leaver.lobby.leave();
  await expect.poll(() => tournamentOf(host).entrants.some(({ absentSince }) => absentSince)).toBe(true);
  server.clock.skip(31_000);
  await expect
    .poll(() => host.night().evening?.scores[0])
    .toMatchObject({ id: stayer.id, points: expect.any(Number) });
  server.clock.skip(120_000);
  await expect
    .poll(() => runningIn(host).map(({ roster }) => roster.map(({ id }) => id).sort()))
    .toEqual([[stayer.id, waiter.id].sort()]);
  expect(
    tournamentOf(host)
      .tables.flatMap(({ forfeitedIds = [] }) => forfeitedIds)
      .sort(),
  ).toEqual([leaver.id, staller.id].sort());
});

test("an arena pairs a newcomer with someone who has finished, and crowns its leader when the time is up", async () => {
  const server = await startServer({ limits: { ...QUICK, stallMs: 3_600_000, heartbeatMs: 3_600_000 } });
  const players = await gather(server, 2, "crests", "arena");
  const [host] = players;
  await host.ask("format", { format: "arena", minutes: 5 });
  await host.ask("start");
  const relay = await server.guest("Late");
  players.push({ ...(await sit(relay, host.lobby.code)), id: relay.user.id });
  await resignAt(players, runningIn(host)[0]);
  await expect.poll(() => runningIn(host)[0]?.roster.map(({ id }) => id)).toContain(relay.user.id);
  server.clock.skip(5 * 60_000);
  await resignAt(players, runningIn(host)[0]);
  await expect.poll(() => tournamentOf(host).isOver).toBe(true);
  expect(championsOf(tournamentOf(host)).reduce((sum, { merit }) => sum + merit, 0)).toBe(4);
});

test("two who do nothing in an arena are put on a break, and not paired again", async () => {
  const server = await startServer({ limits: { ...QUICK, stallMs: 300 } });
  const [host] = await gather(server, 2, "arcade", "arena", { map: "duo" });
  await host.ask("start");
  await expect
    .poll(() => tournamentOf(host).entrants.map(({ isResting }) => isResting))
    .toEqual([true, true]);
  await expect.poll(() => tournamentOf(host).tables).toEqual([]);
  expect(host.night().evening).toBeUndefined();
});

test("someone who is banned from an arena leaves its standings", async () => {
  const server = await startServer();
  const players = await gather(server, 2, "crests", "arena");
  const [host, troll] = players;
  await host.ask("start");
  await playersOf(players, runningIn(host)[0]);
  host.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => tournamentOf(host).entrants.some(({ tally }) => tally?.wins)).toBe(true);
  await host.lobby.ban(troll.id);
  server.clock.skip(40_000);
  await expect.poll(() => tournamentOf(host).entrants.map(({ id }) => id)).toEqual([host.id]);
});

import { expect, test } from "vitest";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { decodeReaction, isReactionFrame } from "../../../shared/emotes.ts";
import { stoppedClock } from "../../support/clock.ts";
import { sit, startGame } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";
import { PANTRY } from "../../support/pantry.ts";
import { inEpoch } from "../../support/playing.ts";

async function gather(server, ...names) {
  const players = [];
  for (const name of names) players.push(await sit(await server.guest(name), players[0]?.lobby.code));
  await players[0].ask("choose", { gameId: "maze", options: {} });
  return players;
}

const vote = (player, gameId) => player.ask("vote", { gameId });
const seated = (player) => player.night().round.roster?.map((sitter) => sitter?.name);
const totals = (player) => player.night().evening?.scores.map(({ name, points }) => `${name} ${points}`);

async function resign(loser, epoch) {
  await inEpoch([loser], epoch);
  loser.watcher.match.play(CrestsMove.resign);
  await expect.poll(() => loser.night().round.phase).toBe("finished");
}

test("the leading game is chosen, and the host's options and file come back with theirs", async () => {
  const [ada, bram, cleo] = await gather(await startServer(), "Ada", "Bram", "Cleo");
  await ada.ask("choose", { gameId: "chase", options: { ghosts: "cunning", mode: "versus" } });
  await ada.ask("attach", { name: "mine.txt", text: PANTRY });
  const { options, file } = ada.night();
  await vote(bram, "snake");
  await vote(cleo, "maze");
  expect(cleo.night().gameId).toBe("snake");
  await vote(ada, "chase");
  expect(ada.night()).toMatchObject({ gameId: "chase", options, file });
  await vote(cleo, "snake");
  await ada.ask("choose", { gameId: "snake", options: { edges: "walls" } });
  expect(ada.night().votes).toHaveLength(3);
  await cleo.lobby.leave();
  await expect.poll(() => ada.night().gameId).toBe("chase");
  await ada.ask("choose", { gameId: "snake", options: {} });
  expect(ada.night()).toMatchObject({ gameId: "snake", options: { edges: "walls" } });
  expect(ada.night().votes).toEqual([]);
});

test("bad votes are refused, and only the host waits or ends the evening", async () => {
  const server = await startServer();
  const [ada, bram] = await gather(server, "Ada", "Bram");
  const watcher = await sit(await server.guest("Cleo"), ada.lobby.spectatorCode);
  await expect(vote(watcher, "maze")).rejects.toMatchObject({ code: "read-only" });
  await expect(vote(bram, "darts")).rejects.toThrow(/gameId/);
  await expect(ada.ask("end-evening")).rejects.toThrow(/No match has finished/);
  for (const action of ["wait", "end-evening", "new-evening"])
    await expect(bram.ask(action)).rejects.toMatchObject({ code: "not-owner" });
  await ada.ask("start");
  await expect(vote(bram, "snake")).rejects.toMatchObject({ code: "match-running" });
});

test("votes start a match without an idle host, who gives up a scarce seat", async () => {
  const server = await startServer();
  const [ada, bram, cleo] = await gather(server, "Ada", "Bram", "Cleo", "Dov");
  const secondsLeft = (player) => (player.night().countdown.endsAt - server.clock.now()) / 1000;
  await ada.ask("choose", { gameId: "crests", options: { opponent: "device" } });
  await vote(ada, "crests");
  expect(ada.night().countdown).toBeUndefined();
  await vote(ada, null);
  await vote(bram, "crests");
  expect(secondsLeft(bram)).toBeGreaterThan(15);
  await vote(bram, null);
  expect(bram.night().countdown).toBeUndefined();
  for (const player of [bram, cleo]) await vote(player, "crests");
  expect(secondsLeft(cleo)).toBeLessThanOrEqual(15);
  await ada.ask("wait");
  expect(secondsLeft(ada)).toBeGreaterThan(15);
  server.clock.skip(60_000);
  await expect.poll(() => seated(ada)).toEqual(["Bram", "Cleo"]);
  expect(ada.night().votes).toEqual([]);
});

test("points add up to a podium, a latecomer plays next, and a result keeps its game during the vote", async () => {
  const server = await startServer();
  const [ada, bram] = await gather(server, "Ada", "Bram");
  await startGame(ada.lobby, "crests");
  await resign(ada, 1);
  const cleo = await sit(await server.guest("Cleo"), ada.lobby.code);
  await ada.ask("start");
  expect(seated(ada)).toEqual(["Bram", "Cleo"]);
  await resign(bram, 2);
  expect(totals(bram)).toEqual(["Bram 12", "Cleo 10", "Ada 6"]);

  await vote(cleo, "snake");
  expect(cleo.night()).toMatchObject({ gameId: "crests", round: { phase: "finished" } });
  await ada.ask("start");
  expect(ada.night()).toMatchObject({ gameId: "snake", round: { phase: "playing" } });
  await ada.ask("stop");
  await ada.ask("end-evening");
  expect(ada.night().evening).toMatchObject({ isOver: true, matches: 2 });
  await ada.ask("start");
  expect(ada.night().evening).toBeUndefined();
});

test("where seats are short, everyone sits out in turn", async () => {
  const players = await gather(await startServer(), "Ada", "Bram", "Cleo", "Dov", "Eve");
  const [ada] = players;
  const benched = [];
  for (const _ of players) {
    await startGame(ada.lobby, "chase");
    benched.push(...ada.night().seating.flatMap(({ id, isBenched }) => (isBenched ? id : [])));
    await ada.ask("stop");
  }
  expect(benched).toEqual(players.map(({ relay }) => relay.user.id).toReversed());
});

test.each(["before", "after"])("a crash %s the game night is stored counts a match once", async (moment) => {
  const server = await startServer();
  const [ada, bram] = await gather(server, "Ada", "Bram");
  await startGame(ada.lobby, "crests");
  const playing = await server.db().selectFrom("lobbies").select("game_night").executeTakeFirstOrThrow();
  await resign(bram, 1);
  await vote(ada, "maze");
  if (moment === "before") await server.db().updateTable("lobbies").set(playing).execute();
  await server.crash();
  await server.start();
  const cleo = await sit(await server.guest("Cleo"), ada.lobby.code);
  await expect.poll(() => totals(cleo)).toEqual(["Ada 10", "Bram 2"]);
  expect(cleo.night()).toMatchObject({ epoch: moment === "before" ? 2 : 1, evening: { matches: 1 } });
});

test("a spectator's emotes reach everyone, up to a limit that spares the others", async () => {
  const server = await startServer({ clock: stoppedClock() });
  const [ada] = await gather(server, "Ada");
  const bram = await sit(await server.guest("Bram"), ada.lobby.spectatorCode);
  const seen = [];
  ada.lobby.on("matchFrame", (bytes) => isReactionFrame(bytes) && seen.push(decodeReaction(bytes)));
  for (let sent = 0; sent < 5; sent++) await bram.ask("emote", { emote: "heart" });
  await expect(bram.ask("emote", { emote: "heart" })).rejects.toMatchObject({ code: "rate-limited" });
  await expect(ada.ask("emote", { emote: "<b>" })).rejects.toMatchObject({ code: "bad-request" });
  await ada.ask("emote", { emote: "wow" });
  expect(seen).toEqual([
    ...Array(5).fill({ userId: bram.relay.user.id, emote: "heart" }),
    { userId: ada.relay.user.id, emote: "wow" },
  ]);
});

test("in a lobby of a developer's own game, no member can bring our games in", async () => {
  const server = await startServer();
  const lobby = await (await server.guest("Ada")).createLobby();
  const bram = await sit(await server.guest("Bram"), lobby.code);
  for (const action of ["vote", "emote", "join-queue"])
    await expect(bram.ask(action, { gameId: "snake", emote: "wow" })).rejects.toMatchObject({
      code: "not-owner",
    });
  expect(lobby.metadata).toEqual({});
});

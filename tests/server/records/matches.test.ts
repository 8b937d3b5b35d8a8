import { expect, test } from "vitest";
import { PuzzleMove } from "../../../games/chase/rules/puzzle.ts";
import { CrestsMove } from "../../../games/crests/rules/rules.ts";
import { fastClock } from "../../support/clock.ts";
import { sit } from "../../support/matches.ts";
import { autopilot, startMaze } from "../../support/maze.ts";
import { startServer, startWithDiscord } from "../../support/moulin.ts";
import { inEpoch, layOpening, playTogether, ticksOn } from "../../support/playing.ts";
import { allRecords } from "../../support/records.ts";

const hasFinished = (player) => expect.poll(() => player.night().round.phase).toBe("finished");

test("a result that is reached again after a crash is recorded once", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada, bram] = await playTogether([await server.guest("Ada"), await server.guest("Bram")], "crests");
  const playing = JSON.stringify(ada.lobby.gameNight);
  await layOpening([ada, bram]);
  bram.watcher.match.play(CrestsMove.resign);
  await hasFinished(ada);
  expect(await bram.ask("leaderboard")).toMatchObject({
    top: [{ name: "Ada", figure: 1 }],
    own: { name: "Bram", place: null },
  });
  const recorded = await allRecords(server.db());

  // As if neither the game night nor the log knew of the end.
  await server.db().updateTable("lobbies").set({ game_night: playing }).execute();
  await server.db().updateTable("match_logs").set({ ended_at: null }).execute();
  await server.crash();
  await server.start();
  await expect
    .poll(() => server.db().selectFrom("match_logs").select("ended_at").execute())
    .toEqual([{ ended_at: expect.any(Number) }]);
  expect(await allRecords(server.db())).toEqual(recorded);
});

test("a level is ranked under its name, and from a save unless a move was undone, even across a crash", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await sit(await server.guest("Ada"));
  await ada.ask("choose", { gameId: "chase", options: { mode: "puzzle" } });
  await ada.ask("attach", { name: "hall.txt", text: "####\n#Po#\n####" });
  await ada.ask("start");
  await inEpoch([ada], 1);
  ada.watcher.match.play(PuzzleMove.wait);
  ada.watcher.match.undo();
  await ada.relay.ping();
  await ada.ask("save");
  await ada.ask("stop");
  await ada.ask("load-save");
  await inEpoch([ada], 2);
  await server.crash();
  await server.start();
  await inEpoch([ada], 3);
  ada.watcher.match.play(PuzzleMove.right);
  await hasFinished(ada);
  expect(await ada.ask("stats")).toMatchObject({ careers: [{ plays: 1 }], placings: [] });
  expect(ada.night().round.unranked).toEqual(["undo"]);
  await server.stop();
  await server.start();
  await expect.poll(() => ada.ask("stats").then(Boolean, () => false)).toBe(true);
  const latecomer = await sit(await server.guest("Bram"), ada.lobby.code);
  expect(latecomer.night().round.unranked).toEqual(["undo"]);
  await latecomer.lobby.leave();

  await ada.ask("start");
  await inEpoch([ada], 4);
  ada.watcher.match.play(PuzzleMove.wait);
  await ada.relay.ping();
  for (const action of ["save", "stop", "load-save"]) await ada.ask(action);
  await inEpoch([ada], 5);
  ada.watcher.match.play(PuzzleMove.right);
  await hasFinished(ada);
  expect(ada.night().round.unranked).toBeUndefined();
  const { placings } = await ada.ask("stats");
  expect(placings.map(({ board }) => `${board.measure} ${board.fileName}`).sort()).toEqual([
    "score hall.txt",
    "turns hall.txt",
  ]);
  await expect(ada.ask("leaderboard", { period: "year" })).rejects.toMatchObject({ code: "bad-request" });
});

test("pauses are counted with the log", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada] = await playTogether([await server.guest("Ada")], "snake");
  await ticksOn(ada, 1);
  for (const action of ["pause", "pause", "resume", "pause"]) await ada.ask(action);
  await expect
    .poll(() => server.db().selectFrom("match_logs").select("remarks").execute())
    .toEqual([{ remarks: '{"pauses":[2]}' }]);
});

test("a host takes no time from a rival by pausing, and hands them no win by leaving at once", async () => {
  const server = await startServer({ clock: fastClock() });
  const bram = await sit(await server.guest("Bram"));
  const ada = await sit(await server.guest("Ada"), bram.lobby.code);
  autopilot(ada.lobby, ada.watcher);
  await startMaze(bram.lobby);
  for (let pauses = 0; pauses < 4; pauses++) for (const action of ["pause", "resume"]) await bram.ask(action);

  await expect
    .poll(() => ada.watcher.match?.state.tick > ada.watcher.match?.rules.countdownTicks + 20)
    .toBe(true);
  await bram.lobby.leave();
  await expect.poll(() => ada.night().round.phase, { timeout: 100_000 }).toBe("finished");
  expect(ada.night().round.unranked).toEqual(["stand-in", "given-up"]);
  const { careers, placings } = await ada.ask("stats");
  expect(careers).toMatchObject([{ plays: 1, wins: 0 }]);
  expect(placings.map(({ board }) => board.measure).sort()).toEqual(["time"]);
  expect(await ada.ask("stats", { userId: bram.relay.user.id })).toMatchObject({ placings: [] });
}, 120_000);

test("a watching host's pauses are not the player's", async () => {
  const server = await startServer({ clock: fastClock() });
  const [ada] = await playTogether([await server.guest("Ada")], "snake");
  const bram = await sit(await server.guest("Bram"), ada.lobby.code);
  await ada.lobby.update({ ownerId: bram.relay.user.id });
  for (const pauser of [bram, bram, bram, bram, ada])
    for (const action of ["pause", "resume"]) await pauser.ask(action);
  await expect
    .poll(() => server.db().selectFrom("match_logs").select("remarks").execute())
    .toEqual([{ remarks: '{"pauses":[1]}' }]);
});

test("a guest who takes a member's name stays off the server's boards", async () => {
  const moulin = await startWithDiscord({ clock: fastClock(), env: { ALLOW_GUESTS: "true" } });
  await moulin.ada.launch("general");
  const member = await moulin.enter(moulin.ada);
  const [ada, guest] = await playTogether([member, await moulin.guest(member.user.name)], "crests");
  await layOpening([ada, guest]);
  ada.watcher.match.play(CrestsMove.resign);
  await hasFinished(guest);
  expect(guest.night().round.unranked).toEqual([null, "guest"]);
  expect(await ada.ask("leaderboard")).toMatchObject({ top: [], own: { place: null, plays: 1 } });
  expect((await allRecords(moulin.db())).join()).not.toContain(guest.relay.user.id);
});

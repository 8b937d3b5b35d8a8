import { expect, test } from "vitest";
import { PuzzleMove } from "../../../shared/games/chase/puzzle.ts";
import { CrestsMove } from "../../../shared/games/crests/rules.ts";
import { TABLE_KEY } from "../../../shared/matches/table.ts";
import { sit } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";
import { allRecords } from "../../support/records.ts";
import { inEpoch, playTogether, ticksOn } from "../../support/tables.ts";

const hasFinished = (player) => expect.poll(() => player.table().round.phase).toBe("finished");

test("a result that is reached again after a crash is recorded once", async () => {
  const server = await startServer();
  const [ada, bram] = await playTogether([await server.guest("Ada"), await server.guest("Bram")], "crests");
  const playing = JSON.stringify({ [TABLE_KEY]: ada.lobby.metadata[TABLE_KEY] });
  bram.watcher.match.play(CrestsMove.resign);
  await hasFinished(ada);
  expect(await bram.ask("leaderboard")).toMatchObject({
    top: [{ name: "Ada", figure: 1 }],
    own: { name: "Bram", place: null },
  });
  const recorded = await allRecords(server.db());

  // As if neither the table nor the log knew of the end.
  await server.db().updateTable("lobbies").set({ metadata: playing }).execute();
  await server.db().updateTable("match_logs").set({ ended_at: null }).execute();
  await server.crash();
  await server.start();
  await expect
    .poll(() => server.db().selectFrom("match_logs").select("ended_at").execute())
    .toEqual([{ ended_at: expect.any(Number) }]);
  expect(await allRecords(server.db())).toEqual(recorded);
});

test("a level is ranked under its name, but not from a saved game, even across a crash", async () => {
  const server = await startServer();
  const ada = await sit(await server.guest("Ada"));
  await ada.ask("choose", { gameId: "chase", options: { mode: "puzzle" } });
  await ada.ask("attach", { name: "hall.txt", text: "####\n#Po#\n####" });
  await ada.ask("start");
  await inEpoch([ada], 1);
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

  await ada.ask("start");
  await inEpoch([ada], 4);
  ada.watcher.match.play(PuzzleMove.right);
  await hasFinished(ada);
  const { placings } = await ada.ask("stats");
  expect(placings.map(({ board }) => `${board.measure} ${board.fileName}`).sort()).toEqual([
    "score hall.txt",
    "turns hall.txt",
  ]);
  await expect(ada.ask("leaderboard", { period: "year" })).rejects.toMatchObject({ code: "bad-request" });
});

test("pauses are counted with the log", async () => {
  const server = await startServer();
  const [ada] = await playTogether([await server.guest("Ada")], "snake");
  await ticksOn(ada, 1);
  for (const action of ["pause", "pause", "resume", "pause"]) await ada.ask(action);
  await expect
    .poll(() => server.db().selectFrom("match_logs").select("remarks").execute())
    .toEqual([{ remarks: '{"pauses":2}' }]);
});

// Turn-based matches, brought files and saved games, played as Chase's puzzle.

import { expect, onTestFinished, test, vi } from "vitest";
import { game as chase } from "../../../games/chase/game.ts";
import { PuzzleMove, puzzleRules } from "../../../games/chase/rules/puzzle.ts";
import { readSave, writeSave } from "../../../server/saves/format.ts";
import { SaveStore } from "../../../server/saves/store.ts";
import { TurnLog } from "../../../shared/netcode/turn-log.ts";
import { startWithBackend } from "../../support/admin.ts";
import { fastClock } from "../../support/clock.ts";
import { setupOf, sit } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";

const { left, right, up, wait } = PuzzleMove;
const CORRIDOR = "#######\n#Poooo#\n#######";

async function startPuzzle(relay, text = CORRIDOR) {
  const player = await sit(relay);
  // Not awaited one by one: requests keep their order even when one waits for the disk.
  await Promise.all([
    player.ask("choose", { gameId: "chase", options: { mode: "puzzle", ghosts: "random" } }),
    text && player.ask("attach", { name: "corridor.txt", text }),
    player.ask("start"),
  ]);
  return player;
}

const play = ({ watcher }, ...moves) => moves.map((move) => watcher.match.play(move));
const refusals = ({ watcher }) => watcher.frames.flatMap(({ reason }) => reason ?? []);

test("moves show at once over a slow line, a spectator follows them and their undoing, and the last wins", async () => {
  const server = await startServer({ clock: fastClock() });
  const proxy = await startProxy(server.url, { delayMs: () => 75 });
  const ada = await startPuzzle(await server.guest("Ada", proxy.url));
  expect(play(ada, right, right, up)).toEqual([null, null, "wall"]);
  ada.watcher.match.undo();
  expect(ada.watcher.match.moves).toEqual([[0, right]]);

  const bram = await sit(await server.guest("Bram"), ada.lobby.code);
  await expect.poll(() => bram.watcher.match?.state).toEqual(ada.watcher.match.state);
  expect(play(bram, right)).toEqual(["not-seated"]);
  play(ada, right, right, right);
  await expect.poll(() => bram.watcher.round().result?.outcome).toBe("won");
  expect(bram.watcher.match.state).toEqual(ada.watcher.match.state);
  expect(refusals(ada)).toEqual([]);
  await expect.poll(() => ada.ask("find-save")).toBeNull();
});

test("the server refuses an illegal, repeated, skipped or unseated turn, and says why", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await startPuzzle(await server.guest("Ada"));
  const bram = await sit(await server.guest("Bram"), ada.lobby.code);
  const turns = [
    [1, "undo"],
    [1, up],
    [1, 99],
    [2, right],
    [1, right],
    [1, right],
  ];
  for (const [turn, action] of turns) ada.watcher.send({ kind: "turn", epoch: 1, turn, action });
  bram.watcher.send({ kind: "turn", epoch: 1, turn: 1, action: right });
  await expect
    .poll(() => refusals(ada))
    .toEqual(["nothing-to-undo", "wall", "no-such-move", "skipped-turn", "repeated-turn"]);
  await expect.poll(() => refusals(bram)).toEqual(["not-seated"]);
  for (const { watcher } of [ada, bram]) await expect.poll(() => watcher.match.moves).toEqual([[0, right]]);
});

test("a move lost with the connection is taken off the board when it is back", async () => {
  const server = await startServer({ clock: fastClock() });
  const proxy = await startProxy(server.url);
  const ada = await startPuzzle(await server.guest("Ada", proxy.url));
  proxy.cut();
  play(ada, right);
  await expect.poll(() => ada.watcher.match.moves).toEqual([]);
  play(ada, right);
  await expect.poll(() => ada.watcher.match.saveStatus).toBe("saved");
});

test("a saved game follows its player to another device, through a restart, and undoes to its start", async () => {
  const server = await startWithBackend();
  const ada = await startPuzzle(await server.user("ada"), null);
  const { match } = ada.watcher;
  const states = [match.state];
  for (let index = 0; index < 30; index++)
    if (match.play([left, up, right, wait][index % 4]) === null) states.push(match.state);
  await expect.poll(() => match.saveStatus).toBe("saved");
  ada.relay.close();
  await server.stop();
  await server.start();

  const stranger = await sit(await server.user("bram"));
  const phone = await sit(await server.user("ada"));
  for (const { ask } of [stranger, phone]) await ask("choose", { gameId: "chase", options: {} });
  expect(await stranger.ask("find-save")).toBeNull();
  await expect(stranger.ask("load-save")).rejects.toMatchObject({ code: "bad-save" });
  expect((await phone.ask("find-save")).progress).toEqual(puzzleRules.progress(match.world, match.state));

  await phone.ask("attach", { name: "other.txt", text: CORRIDOR });
  await phone.ask("load-save");
  expect(phone.night()).toMatchObject({ options: { mode: "puzzle", ghosts: "random" } });
  expect(phone.night().file).toBeUndefined();
  expect(states.length).toBeGreaterThan(10);
  for (const state of states.reverse()) {
    expect(phone.watcher.match.state).toEqual(state);
    phone.watcher.match.undo();
  }
  await phone.ask("save");
  // A second snapshot would mean that the server had undone to other states.
  expect(phone.watcher.frames.filter(({ kind }) => kind === "turn-snapshot")).toHaveLength(1);
  expect(phone.watcher.match.moves).toEqual([]);
});

test("a save keeps its own level, and is replaced only by consent", async () => {
  const server = await startWithBackend();
  const ada = await startPuzzle(await server.user("ada"));
  play(ada, right, right);
  const saved = ada.watcher.match.state;
  for (const action of ["stop", "detach"]) await ada.ask(action);
  await expect(ada.ask("start")).rejects.toMatchObject({ code: "save-exists" });
  await ada.ask("load-save");
  expect(ada.watcher.match.state).toEqual(saved);
  expect(ada.night().file.name).toBe("corridor.txt");
  await expect(ada.ask("restart")).rejects.toMatchObject({ code: "save-exists" });
  await ada.ask("restart", { replace: true });
  expect(ada.watcher.match.setup.file).toContain("#Poooo#");
  expect((await ada.ask("find-save")).moves).toBe(0);
});

test("a host who leaves while their puzzle is starting does not cost the next in line their save", async () => {
  const server = await startWithBackend();
  const desk = await startPuzzle(await server.user("bram"));
  play(desk, right, right);
  await desk.ask("save");
  const ada = await sit(await server.user("ada"));
  await ada.ask("choose", { gameId: "chase", options: { mode: "puzzle" } });
  const bram = await sit(desk.relay, ada.lobby.code);

  const { find } = SaveStore.prototype;
  const slowDisk = vi.spyOn(SaveStore.prototype, "find").mockImplementationOnce(async function (slot) {
    await ada.lobby.leave();
    return find.call(this, slot);
  });
  onTestFinished(() => slowDisk.mockRestore());
  const refusal = await ada.ask("start").catch((error) => error);
  expect((await bram.ask("find-save")).moves).toBe(2);
  expect(refusal).toMatchObject({ code: "save-exists" });
  expect(desk.watcher.round().phase).toBe("playing");
});

test("a puzzle continued in another lobby ends in the first, which could otherwise overwrite it", async () => {
  const server = await startWithBackend();
  const desk = await startPuzzle(await server.user("ada"));
  play(desk, right);
  const phone = await sit(desk.relay);
  await phone.ask("choose", { gameId: "chase", options: {} });
  await phone.ask("load-save");
  expect(desk.watcher.round()).toEqual({ phase: "waiting", interruption: "moved" });
  expect(phone.watcher.match.moves).toEqual([[0, right]]);
});

test("a burst of restarts is cut short", async () => {
  const ada = await sit(await (await startServer({ clock: fastClock() })).guest("Ada"));
  const answers = await Promise.allSettled(Array.from({ length: 60 }, () => ada.ask("restart")));
  expect(answers.slice(0, 8).map(({ status }) => status)).not.toContain("rejected");
  expect(answers.map(({ reason }) => reason?.code)).toContain("rate-limited");
});

test("nothing is called saved before it is, and a failed write is reported", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await startPuzzle(await server.guest("Ada"));
  const { match } = ada.watcher;
  await ada.ask("save");
  const release = await server.stallStorage();
  play(ada, right);
  await ada.relay.ping();
  expect(ada.watcher.frames.map(({ kind }) => kind)).not.toContain("turn");
  expect(match.saveStatus).toBe("saving");
  release();
  await expect.poll(() => match.saveStatus).toBe("saved");

  const rename = (from, to) => server.db().schema.alterTable(from).renameTo(to).execute();
  await rename("saves", "elsewhere");
  play(ada, right);
  await expect.poll(() => match.saveStatus).toBe("failed");
  await expect(ada.ask("save")).rejects.toMatchObject({ code: "server-error" });
  await rename("elsewhere", "saves");
  await ada.ask("save");
  expect(match.saveStatus).toBe("saved");
});

test("a puzzle ends when its player leaves", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await startPuzzle(await server.guest("Ada"));
  const bram = await sit(await server.guest("Bram"), ada.lobby.code);
  await ada.lobby.leave();
  await expect.poll(bram.watcher.round).toEqual({ phase: "waiting", interruption: "left" });
});

test("a bad file is refused with its place and changes nothing; a good one outlasts other games and a restart", async () => {
  const server = await startServer({ clock: fastClock() });
  const ada = await sit(await server.guest("Ada"));
  const attach = (text) => ada.ask("attach", { name: "a\u202eb.txt", text });
  await expect(attach(CORRIDOR)).rejects.toMatchObject({ code: "bad-file" });
  await ada.ask("choose", { gameId: "chase", options: {} });
  await attach(`\ufeff\r\n${CORRIDOR.replaceAll("\n", "  \r\n")}`);
  await expect(attach("#####\n#Po?#\n#####")).rejects.toThrow(/Line 2, column 4/);
  await expect(attach("#".repeat(300_000))).rejects.toThrow(/limit is 256 KiB/);
  expect(ada.night().file).toMatchObject({ name: "ab.txt", facts: { food: 4, start: [1, 1] } });

  await ada.ask("choose", { gameId: "maze", options: {} });
  await ada.ask("start");
  await expect.poll(() => ada.watcher.match?.setup.gameId).toBe("maze");
  expect(ada.watcher.match.setup.file).toBeUndefined();
  await server.stop();
  await server.start();
  await expect.poll(() => ada.watcher.match.epoch).toBe(2);
  await ada.ask("stop");
  await ada.ask("choose", { gameId: "chase", options: {} });
  await ada.ask("start");
  await expect.poll(() => ada.watcher.match.setup.file?.trim()).toBe(CORRIDOR);
});

test("a save of version 1 opens, and anything else is refused with the cause", async () => {
  const setup = setupOf("chase", { options: { mode: "puzzle" }, file: CORRIDOR });
  const save = { version: 1, setup, moves: [[0, right]] };
  const read = (changes) => readSave(JSON.stringify({ ...save, ...changes }), chase);
  const log = new TurnLog(puzzleRules, setup);
  log.take(0, right);
  expect(JSON.parse(writeSave(log))).toEqual(save);
  expect((await read({})).state).toEqual(log.state);

  await expect(readSave("#Po#", chase)).rejects.toThrow("not JSON");
  await expect(read({ version: 2 })).rejects.toThrow("newer Moulin");
  await expect(read({ moves: [[0, -1]] })).rejects.toThrow("moves.0.1");
  await expect(
    read({
      moves: [
        [0, right],
        [0, up],
      ],
    }),
  ).rejects.toThrow("Move 2");
  await expect(read({ setup: { ...setup, file: "###" } })).rejects.toThrow("damaged");
  await expect(read({ setup: { ...setup, options: { mode: "arcade" } } })).rejects.toThrow("not turn-based");
});

import { expect, test } from "vitest";
import { game as maze } from "../../../games/maze/game.ts";
import { mazeRules } from "../../../games/maze/rules/index.ts";
import { PING_INPUT } from "../../../games/maze/rules/input.ts";
import { encodeServerFrame } from "../../../shared/netcode/frames.ts";
import { nightOf, watchMatches } from "../../support/matches.ts";
import { autopilot, startMaze } from "../../support/maze.ts";
import { record, startServer } from "../../support/moulin.ts";
import { startProxy } from "../../support/network.ts";

const mazeWith = (changes) => ({ maze: { ...maze, rules: () => ({ ...mazeRules, ...changes }) } });
/** The maze, ending after `ticks`, for tests of what surrounds a match. */
const briefMaze = (ticks) =>
  mazeWith({ createState: (world, setup) => ({ ...mazeRules.createState(world, setup), endTick: ticks }) });

async function gather(server, count, through = server.url) {
  const players = [];
  for (let index = 0; index < count; index++) {
    const relay = await server.guest(`Player ${index}`, index === 0 ? server.url : through);
    const lobby = await (index === 0
      ? relay.createLobby({ capacity: 50 })
      : relay.joinLobby(players[0].lobby.code));
    players.push({ relay, lobby, watcher: watchMatches(lobby) });
  }
  return players;
}
const hasMatch = ({ watcher }) => expect.poll(() => watcher.match).not.toBeNull();

test("two people race to a result over a slow line, and a rematch has a new maze", async () => {
  const server = await startServer();
  const proxy = await startProxy(server.url, { delayMs: () => 100 });
  const players = await gather(server, 2, proxy.url);
  const [ada, bram] = players;
  await startMaze(ada.lobby);
  for (const { lobby, watcher } of players) autopilot(lobby, watcher);
  await expect.poll(() => bram.watcher.round().phase, { timeout: 50_000 }).toBe("finished");

  const { roster, result } = bram.watcher.round();
  expect(roster.map(({ name }) => name)).toEqual(["Player 0", "Player 1"]);
  expect(result.standings.map(({ timeMs }) => timeMs)).not.toContain(null);
  for (const { watcher } of players) {
    expect(mazeRules.result(watcher.match.world, watcher.match.state)).toEqual(result);
    expect(watcher.match.stats.resyncs).toBe(0);
  }

  const first = bram.watcher.match;
  await ada.lobby.matchRequest({ action: "start" });
  await expect.poll(() => bram.watcher.match.epoch).toBe(first.epoch + 1);
  expect(bram.watcher.match.setup.seed).not.toBe(first.setup.seed);
});

test("one more than the seats, and a latecomer, watch the same match", async () => {
  const server = await startServer();
  const players = await gather(server, 26);
  await startMaze(players[0].lobby, { computers: "crowd" });
  for (const player of players) await hasMatch(player);
  expect(players.map(({ watcher }) => watcher.match.seat)).toEqual([...Array(25).keys(), null]);

  const late = watchMatches(await (await server.guest("Late")).joinLobby(players[0].lobby.code));
  await hasMatch({ watcher: late });
  expect(late.match).toMatchObject({ seat: null, setup: players[0].watcher.match.setup });
  players[3].watcher.match.input(PING_INPUT, performance.now());
  await expect.poll(() => late.match.state.knights[3].ping).toMatchObject({ x: 2, y: 2 });
});

test("impossible moves are refused, and move nobody", async () => {
  const server = await startServer();
  const [ada] = await gather(server, 1);
  await startMaze(ada.lobby);
  const spectator = watchMatches(await (await server.guest("Late")).joinLobby(ada.lobby.code));
  await hasMatch(ada);
  const input = { kind: "input", epoch: 1, tick: 0, input: 2 };
  const refusals = ({ frames }) =>
    frames.filter(({ kind }) => kind === "refusal").map(({ receipt, code }) => [receipt, code]);

  ada.watcher.send({ ...input, receipt: 1, input: mazeRules.inputCount });
  ada.watcher.send({ ...input, receipt: 2, tick: 100_000 });
  spectator.send({ ...input, receipt: 3 });
  await expect
    .poll(() => refusals(ada.watcher))
    .toEqual([
      [1, "illegal-move"],
      [2, "illegal-move"],
    ]);
  await expect.poll(() => refusals(spectator)).toEqual([[3, "illegal-move"]]);

  // Up and left from the start are the outer rampart.
  ada.watcher.send({ ...input, receipt: 4, input: 1 + 5 * 4 });
  await expect.poll(() => spectator.match?.state.tick).toBeGreaterThan(mazeRules.countdownTicks + 10);
  expect(spectator.match.state.knights[0]).toMatchObject({ x: 2, y: 2, wanted: 1 });
});

test("a member cannot pass a frame off as the server's", async () => {
  const server = await startServer();
  const [ada, bram] = await gather(server, 2);
  await startMaze(ada.lobby);
  const errors = record(bram.relay, "error");
  bram.lobby.sendMatchFrame(
    encodeServerFrame({ kind: "refusal", epoch: 1, receipt: 77, code: "illegal-move" }),
  );
  await expect.poll(() => errors).toMatchObject([{ code: "bad-request" }]);
  await ada.lobby.update({});
  expect(ada.watcher.frames.filter(({ kind }) => kind === "refusal")).toEqual([]);
});

test("an action that is not text is the asker's mistake, and not the server's", async () => {
  const [ada] = await gather(await startServer(), 1);
  for (const body of [null, { action: ["emote"] }, { action: { toString: 1 } }])
    await expect(ada.lobby.matchRequest(body)).rejects.toMatchObject({ code: "bad-request" });
});

test("only the host chooses and starts, from the game's own options", async () => {
  const [ada, bram] = await gather(await startServer(), 2);
  const choose = (gameId, options) => ada.lobby.matchRequest({ action: "choose", gameId, options });
  await expect(bram.lobby.matchRequest({ action: "start" })).rejects.toMatchObject({ code: "not-owner" });
  await expect(choose("chess", {})).rejects.toThrow("gameId: expected one of maze");
  await expect(choose("maze", { size: "huge" })).rejects.toThrow(
    "options.size: expected one of small, medium, large",
  );
  await expect(choose("maze", { constructor: "x" })).rejects.toThrow("no such option");
  await choose("maze", { size: "large" });
  await choose("maze", { mode: "together" });
  expect(nightOf(ada.lobby).options).toEqual({
    mode: "together",
    size: "large",
    computers: "fill",
    pickups: "off",
  });
  await ada.lobby.matchRequest({ action: "start" });
  expect(ada.watcher.round().roster).toMatchObject([{ name: "Player 0" }, { name: "Player 1" }, null, null]);
  await expect(ada.lobby.matchRequest({ action: "start" })).rejects.toMatchObject({ code: "match-running" });
});

test.each(["waiting", "playing", "finished"])(
  "when the host leaves while %s, another can start",
  async (phase) => {
    const server = await startServer({ games: briefMaze(phase === "finished" ? 2 : 10_000) });
    const [ada, bram] = await gather(server, 2);
    if (phase !== "waiting") await startMaze(ada.lobby);
    await expect.poll(() => bram.watcher.round().phase).toBe(phase);
    await ada.lobby.leave();
    await expect.poll(() => bram.lobby.ownerId).toBe(bram.relay.user.id);
    await bram.lobby.matchRequest({ action: "stop" });
    await startMaze(bram.lobby);
    expect(bram.watcher.round().roster).toMatchObject([{ name: "Player 1" }]);
  },
);

test("a computer stands in for someone who drops, until they are back in the same seat", async () => {
  const server = await startServer({ limits: { standInMs: 100 } });
  const proxy = await startProxy(server.url);
  const [ada, bram] = await gather(server, 2, proxy.url);
  await startMaze(ada.lobby, { size: "large" });
  await hasMatch(bram);
  proxy.refuse(true);
  proxy.cut();
  const knight = ({ watcher }) => watcher.match.state.knights[1];
  await expect.poll(() => knight(ada).computer && knight(ada).x + knight(ada).y > 4).toBe(true);
  proxy.refuse(false);
  await expect.poll(() => bram.watcher.match.snapshots).toBe(2);
  await expect.poll(() => [knight(ada).computer, knight(bram).computer]).toEqual([false, false]);
  expect(bram.watcher.match.seat).toBe(1);
});

test("an exception in one match ends that match alone", async () => {
  const step = (world, state, events) => {
    if (world.mode === "together" && state.tick === 3) throw new Error("A bug in the rules");
    return mazeRules.step(world, state, events);
  };
  const server = await startServer({ games: mazeWith({ step }) });
  const [[healthy], [doomed]] = [await gather(server, 1), await gather(server, 1)];
  await startMaze(healthy.lobby);
  await startMaze(doomed.lobby, { mode: "together" });
  await expect.poll(doomed.watcher.round).toEqual({ phase: "waiting", interruption: "error" });
  const { tick } = healthy.watcher.match.state;
  await expect.poll(() => healthy.watcher.match.state.tick).toBeGreaterThan(tick + 3);
  expect(server.logs).toMatchObject([{ msg: "A match crashed", err: { message: "A bug in the rules" } }]);
});

test("ticks do not wait for the disk", async () => {
  const server = await startServer();
  const [ada] = await gather(server, 1);
  await startMaze(ada.lobby);
  const release = await server.stallStorage();
  const updating = ada.lobby.update({ locked: true });
  await expect.poll(() => ada.watcher.match?.state.tick).toBeGreaterThan(10);
  release();
  await updating;
});

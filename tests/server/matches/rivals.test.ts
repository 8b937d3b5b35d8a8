// Turn-based matches between two seats, played as Crests.

import { expect, onTestFinished, test } from "vitest";
import { CrestsMove, crestsRules } from "../../../games/crests/rules/rules.ts";
import { DEFAULT_LIMITS } from "../../../server/limits.ts";
import { SearchPool } from "../../../server/matches/search-pool.ts";
import { queuedIds } from "../../../shared/game-night/seating.ts";
import { fastClock } from "../../support/clock.ts";
import { isOnTurn, legalCells, playAny } from "../../support/crests.ts";
import { games } from "../../support/games.ts";
import { setupOf, sit, startGame } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";

const { rivalry } = crestsRules;

const stones = ({ watcher }) => watcher.match.state.moves.length;
const seatedNames = ({ watcher }) => watcher.round().roster.map((sitter) => sitter?.name ?? null);

async function gather(server, ...names) {
  const players = [];
  for (const name of names) players.push(await sit(await server.guest(name), players[0]?.lobby.code));
  return players;
}

async function start(players, options = {}) {
  await startGame(players[0].lobby, "crests", options);
  const { epoch } = players[0].night();
  for (const { watcher } of players) await expect.poll(() => watcher.match?.epoch).toBe(epoch);
}

test("the server refuses a move out of turn, an illegal one, a repeated one, a take-back and its own moves", async () => {
  const players = await gather(await startServer({ clock: fastClock() }), "Ada", "Bram");
  await start(players);
  const [first, second] = isOnTurn(players[0]) ? players : players.toReversed();
  const [cell] = legalCells(first);
  async function reasonFor({ watcher }, turn, action) {
    const from = watcher.frames.length;
    watcher.send({ kind: "turn", epoch: 1, turn, action });
    const refusal = () => watcher.frames.slice(from).find(({ kind }) => kind === "turn-refusal");
    await expect.poll(refusal).toBeDefined();
    return refusal().reason;
  }
  const ruling = ({ watcher: { match } }, move) =>
    crestsRules.refuse(match.world, match.state, [match.seat, move]);
  expect(await reasonFor(second, 1, cell)).toBe("not-your-turn");
  expect(await reasonFor(first, 1, 18)).toBe(ruling(first, 18));
  expect(await reasonFor(first, 1, CrestsMove.timeout)).toBe("no-such-move");
  first.watcher.send({ kind: "turn", epoch: 1, turn: 1, action: cell });
  expect(await reasonFor(first, 1, cell)).toBe("repeated-turn");
  expect(await reasonFor(first, 2, "undo")).toBe("nothing-to-undo");
  expect(await reasonFor(second, 2, cell)).toBe("taken");
  expect(second.watcher.match.state.moves).toEqual([cell]);
});

test("the winner stays on against the head of the queue, and a latecomer gets the finished game", async () => {
  const server = await startServer({ clock: fastClock() });
  const players = await gather(server, "Ada", "Bram", "Cleo", "Dov");
  const [ada, bram, cleo, dov] = players;
  await ada.ask("choose", { gameId: "crests", options: {} });
  for (const player of [dov, cleo]) await player.ask("join-queue");
  async function playOut(loser) {
    await start(players);
    const names = seatedNames(ada);
    loser.watcher.match.play(CrestsMove.resign);
    await expect.poll(() => ada.watcher.round().phase).toBe("finished");
    return names;
  }
  expect(await playOut(ada)).toEqual(["Ada", "Bram"]);
  expect(await playOut(dov)).toEqual(["Bram", "Dov"]);
  await ada.ask("leave-queue");
  expect(await playOut(bram)).toEqual(["Bram", "Cleo"]);
  expect(await playOut(cleo)).toEqual(["Cleo", "Dov"]);

  await dov.ask("leave-queue");
  expect(queuedIds(dov.night().seating)).not.toContain(dov.relay.user.id);

  const late = await sit(await server.guest("Late"), ada.lobby.code);
  await expect.poll(() => late.watcher.match?.state.ending).toEqual({ kind: "resigned" });
  expect((await server.health()).matches).toBe(0);
  await start(players, { opponent: "computer" });
  expect(seatedNames(ada)).toEqual(["Ada", null]);
});

test("two people at one device play both seats under their nicknames", async () => {
  const players = await gather(await startServer({ clock: fastClock() }), "Ada", "Bram");
  const [ada, bram] = players;
  await ada.ask("choose", { gameId: "crests", options: { opponent: "device" } });
  await expect(bram.ask("name-seats", { nicknames: ["Me"] })).rejects.toMatchObject({ code: "not-owner" });
  await ada.ask("name-seats", { nicknames: ["", "  Gran\u202e "] });
  await start(players);
  expect(seatedNames(bram)).toEqual(["Ada", "Gran"]);
  while (ada.watcher.match.state.ending === null) {
    expect(playAny(ada)).toBeNull();
    await expect.poll(() => stones(bram), { interval: 2 }).toBe(stones(ada));
  }
  await expect.poll(() => bram.watcher.round().phase).toBe("finished");
  expect(bram.watcher.match.state).toEqual(ada.watcher.match.state);
});

test("the computer answers, and a take-back undoes its move with mine, even while it thinks", async () => {
  const server = await startServer({ clock: fastClock(), limits: { thinkMs: 50 } });
  const [ada] = await gather(server, "Ada");
  await start([ada], { strength: "hard" });
  expect(seatedNames(ada)).toEqual(["Ada", null]);
  await expect.poll(() => isOnTurn(ada)).toBe(true);
  const { match } = ada.watcher;
  const before = match.state;
  playAny(ada);
  match.undo();
  playAny(ada);
  await expect.poll(() => stones(ada)).toBe(before.moves.length + 2);
  expect([match.undo(), match.state, match.mayUndo]).toEqual([null, before, false]);
  expect(server.logs.filter(({ level }) => level !== "info")).toEqual([]);
});

test("a search that misses its deadline is replaced by a quick move", async () => {
  const [ada] = await gather(
    await startServer({ clock: fastClock(), limits: { thinkDeadlineMs: 1 } }),
    "Ada",
  );
  await start([ada], { strength: "hard" });
  await expect.poll(() => isOnTurn(ada)).toBe(true);
  const before = stones(ada);
  playAny(ada);
  await expect.poll(() => stones(ada)).toBe(before + 2);
});

test("one thread serves many searches, outlives one that throws, and skips one that was called off", async () => {
  const errors = [];
  const limits = { ...DEFAULT_LIMITS, thinkers: 1, thinkMs: 10, thinkDeadlineMs: 30_000 };
  const thinkers = new SearchPool({ limits, log: { error: ({ err }) => errors.push(err.message) } });
  onTestFinished(() => thinkers.close());
  const ask = (gameId, signal = new AbortController().signal) =>
    thinkers.think({ setup: setupOf(gameId, { computers: [true, true] }), moves: [], seed: 1 }, signal);
  const calledOff = new AbortController();
  const answers = [
    ask("maze"),
    ask("maze", calledOff.signal),
    ...Array.from({ length: 10 }, () => ask("crests")),
  ];
  calledOff.abort();
  expect(await Promise.all(answers)).toEqual([null, null, ...Array(10).fill(expect.any(Number))]);
  expect(errors).toEqual(["The game has no computer player."]);
});

test("the clock is shown to all, and running out of it loses", async () => {
  const hasty = { ...crestsRules, rivalry: { ...rivalry, turnLimitMs: () => 300 } };
  const server = await startServer({
    clock: fastClock(),
    games: { ...games, crests: { ...games.crests, rules: () => hasty } },
  });
  const players = await gather(server, "Ada", "Bram", "Cleo");
  await start(players);
  const cleo = players[2];
  const slow = rivalry.toMove(cleo.watcher.match.world, cleo.watcher.match.state);
  await expect.poll(() => cleo.watcher.round().result?.facts.ending).toBe("timeout");
  expect(cleo.watcher.frames.map(({ kind }) => kind)).toEqual(["turn-snapshot", "clock", "turn"]);
  expect(cleo.watcher.match.state.winner).toBe(1 - slow);
});

test("a computer plays on for someone who leaves, until they are back, and the result says so", async () => {
  const players = await gather(await startServer({ clock: fastClock() }), "Ada", "Bram");
  const [ada, bram] = players;
  await start(players, { strength: "easy", clock: "slow" });
  await bram.lobby.leave();
  if (isOnTurn(ada)) playAny(ada);
  await expect.poll(() => isOnTurn(ada)).toBe(true);

  const back = await sit(bram.relay, ada.lobby.code);
  await expect.poll(() => back.watcher.match?.seats).toEqual([1]);
  back.watcher.match.play(CrestsMove.resign);
  await expect
    .poll(() => ada.watcher.round().result?.standings)
    .toMatchObject([
      { seat: 0, byComputer: false },
      { seat: 1, byComputer: true },
    ]);
});

test("a resignation that crosses the rival's move still counts", async () => {
  const players = await gather(await startServer({ clock: fastClock() }), "Ada", "Bram");
  await start(players);
  const [mover, quitter] = isOnTurn(players[0]) ? players : players.toReversed();
  const send = quitter.lobby.sendMatchFrame.bind(quitter.lobby);
  // Its frames wait on the way until the rival's move has come.
  const held = [];
  quitter.lobby.sendMatchFrame = (frame) => held.push(frame);
  quitter.watcher.match.play(CrestsMove.resign);
  playAny(mover);
  await expect.poll(() => held).toHaveLength(2);
  quitter.lobby.sendMatchFrame = send;
  held.forEach(send);
  await expect.poll(() => mover.watcher.round().result?.facts).toEqual({ ending: "resigned", stones: 1 });
});

test("a rival who keeps moving out of turn cannot get my move refused", async () => {
  const players = await gather(await startServer({ clock: fastClock() }), "Ada", "Bram");
  await start(players);
  const [mover, rival] = isOnTurn(players[0]) ? players : players.toReversed();
  for (let count = 0; count < 600; count++)
    rival.watcher.send({ kind: "turn", epoch: 1, turn: 1, action: 1 });
  await expect.poll(() => rival.watcher.frames.length).toBeGreaterThan(600);
  expect(new Set(rival.watcher.frames.flatMap(({ reason }) => reason ?? []))).toEqual(
    new Set(["not-your-turn"]),
  );
  playAny(mover);
  await expect.poll(() => stones(rival)).toBe(1);
});

// Every game in the registry must pass these, in each of its modes. A kit game has `checkContract` for the first two.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesOf } from "../../shared/games/contract.ts";
import { checksum } from "../../shared/netcode/checksum.ts";
import { decodeServerFrame, encodeServerFrame } from "../../shared/netcode/frames.ts";
import { Simulation } from "../../shared/netcode/simulation.ts";
import { FrameReader, TickWriter } from "../../shared/netcode/tick-stream.ts";
import { TurnLog } from "../../shared/netcode/turn-log.ts";
import { games } from "../support/games.ts";

/** Typed arrays cannot be frozen, so a world is also compared with a fresh one afterwards. */
function frozen(value) {
  if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Every choice of options, grouped by the rules that it leads to. */
function modesOf(game) {
  const everyChoice = Object.entries(game.optionChoices).reduce(
    (sets, [name, choices]) => sets.flatMap((set) => choices.map((choice) => ({ ...set, [name]: choice }))),
    [{}],
  );
  const kinds = new Set(everyChoice.map((options) => game.rules(options).kind));
  return [...kinds].map((kind) => [kind, everyChoice.filter((options) => game.rules(options).kind === kind)]);
}

function checkRollback(rules, setup, script) {
  const simulation = new Simulation(rules, setup, 1);
  const [writer, reader] = [new TickWriter(setup.computers.length), new FrameReader()];
  const world = frozen(rules.createWorld(reader.read(encodeServerFrame(simulation.snapshot(null)))[0].setup));
  simulation.listener = writer;
  const snapshots = [];
  const frames = [];
  script.forEach(({ seat, choice, driver, rollback }, tick) => {
    snapshots.push(encodeServerFrame(simulation.snapshot(null)));
    if (driver !== null && rollback === 0) simulation.setDriver(seat, driver);
    simulation.submit(seat, { kind: "input", epoch: 1, receipt: 1, tick, input: choice % rules.inputCount });
    simulation.advance();
    frames.push(...reader.read(writer.write(true)).filter(({ kind }) => kind === "tick"));

    const from = Math.max(0, tick - rollback);
    const replayed = frames
      .slice(from)
      .reduce(
        (state, { events }) => rules.step(world, frozen(state), events),
        decodeServerFrame(snapshots[from]).state,
      );
    const { state } = simulation.snapshot(null);
    if (checksum(replayed) !== checksum(state))
      expect.fail(`Tick ${tick + 1}: ${JSON.stringify({ replayed, state })}`);
  });
  expect(frames).toHaveLength(script.length);
  expect(world).toEqual(rules.createWorld(setup));
}

/** Plays and takes back at random. Every undo must give the very state that the move was played from. */
function checkUndo(rules, setup, script) {
  const log = new TurnLog(rules, setup);
  const seats = setup.computers.map((_, seat) => seat);
  const everyMove = seats.flatMap((seat) =>
    Array.from({ length: rules.moveCount }, (_, move) => [seat, move]),
  );
  const history = [{ json: JSON.stringify(log.state) }];
  const undo = (seat) => {
    history.length = history.findLastIndex(({ mover }) => mover === seat);
    log.take(seat, "undo");
  };
  frozen(log.world);
  for (const { choice, rollback } of script) {
    const goesOn = (move) => rules.result(log.world, rules.play(log.world, log.state, move)) === null;
    const legal = everyMove.filter((move) => log.refuse(...move) === null && goesOn(move));
    const seat = choice % seats.length;
    if (rollback > 1 && legal.length > 0) {
      const move = legal[choice % legal.length];
      const next = rules.play(log.world, frozen(JSON.parse(history.at(-1).json)), move);
      history.push({ json: JSON.stringify(next), mover: move[0] });
      log.take(...move);
    } else if (log.refuse(seat, "undo") === null) undo(seat);
    expect(JSON.stringify(log.state)).toBe(history.at(-1).json);
  }
  while (log.refuse(0, "undo") === null) {
    undo(0);
    expect(JSON.stringify(log.state)).toBe(history.at(-1).json);
  }
  expect(log.world).toEqual(rules.createWorld(setup));
}

function replay(rules, { setup, ticks, events, moves }) {
  const world = rules.createWorld(setup);
  let state = rules.createState(world, setup);
  if (rules.kind === "turns") for (const move of moves) state = rules.play(world, state, move);
  else for (let tick = 1; tick <= ticks; tick++) state = rules.step(world, state, events[tick] ?? []);
  return { finalChecksum: checksum(state), result: rules.result(world, state) };
}

describe.each(Object.entries(games))("%s", (gameId, game) => {
  const recordings = readdirSync(`${import.meta.dirname}/recordings`)
    .filter((name) => name.startsWith(`${gameId}-`) && name.endsWith(".recording.json"))
    .map((name) => JSON.parse(readFileSync(new URL(`recordings/${name}`, import.meta.url), "utf8")));

  describe.each(game.kit ? [] : modesOf(game))("%s", (kind, choices) => {
    const anySetup = fc.constantFrom(...choices).chain((options) =>
      fc.record({
        gameId: fc.constant(gameId),
        rulesVersion: fc.constant(game.rulesVersion),
        seed: fc.nat(),
        options: fc.constant(options),
        computers: fc.integer({ min: 1, max: Math.min(5, game.maxSeats(options)) }).chain((users) => {
          const people = users * (game.seatsPerUser?.(options) ?? 1);
          const length = Math.min(5, people + (game.computerSeats?.(options, people) ?? 0));
          return fc.array(fc.boolean(), { minLength: length, maxLength: length });
        }),
      }),
    );
    const anyStep = fc.record({
      seat: fc.nat(4),
      choice: fc.nat(),
      driver: fc.option(fc.boolean(), { freq: 2 }),
      rollback: fc.nat(7),
    });
    const anyScript = fc.array(anyStep, { minLength: 400, maxLength: 400 });
    const [title, check] =
      kind === "turns"
        ? ["undo restores the exact state, however far back", checkUndo]
        : [
            "rolling back through the real serializer, at every tick, gives the same checksums",
            checkRollback,
          ];

    test(title, () => {
      const property = fc.property(anySetup, anyScript, (setup, script) =>
        check(game.rules(setup.options), setup, script),
      );
      fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
    });

    test("a recorded match still plays out as it did", () => {
      // If this fails, the rules have changed: raise `rulesVersion`, and record a match for the new version.
      const ofKind = recordings.filter(({ setup }) => rulesOf(game, setup)?.kind === kind);
      expect(ofKind.map(({ setup }) => setup.rulesVersion)).toContain(game.rulesVersion);
      for (const recording of ofKind)
        expect(recording).toMatchObject(replay(rulesOf(game, recording.setup), recording));
    });
  });

  test("the rules of every recording are still there", () => {
    expect(recordings.filter(({ setup }) => rulesOf(game, setup) === null)).toEqual([]);
  });

  test("every option and choice has its words, and the defaults are choices", () => {
    const worded = Object.entries(game.translations.en.options).map(([name, { choices }]) => [
      name,
      Object.keys(choices),
    ]);
    expect(Object.fromEntries(worded)).toEqual(game.optionChoices);
    for (const [name, choices] of worded) expect(choices).toContain(game.defaultOptions[name]);
  });
});

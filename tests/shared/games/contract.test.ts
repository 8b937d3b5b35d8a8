// Every game in the registry must pass these.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameText } from "../../../assets/text/games.ts";
import { games } from "../../../shared/games/registry.ts";
import { checksum } from "../../../shared/netcode/checksum.ts";
import { decodeServerFrame, encodeServerFrame } from "../../../shared/netcode/frames.ts";
import { Referee } from "../../../shared/netcode/referee.ts";

const overTheWire = (frame) => decodeServerFrame(encodeServerFrame(frame));

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(Object.entries(games))("%s", (gameId, game) => {
  const options = Object.entries(game.optionChoices).map(([name, choices]) => [
    name,
    fc.constantFrom(...choices),
  ]);
  const anySetup = fc.record({
    gameId: fc.constant(gameId),
    rulesVersion: fc.constant(game.rulesVersion),
    seed: fc.nat(),
    options: fc.record(Object.fromEntries(options)),
    computers: fc.array(fc.boolean(), { minLength: 1, maxLength: Math.min(5, game.maxSeats) }),
  });
  const anyTick = fc.record({
    seat: fc.nat(4),
    input: fc.nat(game.inputCount - 1),
    driver: fc.option(fc.boolean(), { freq: 2 }),
    rollback: fc.nat(7),
  });

  test("rolling back through the real serializer, at every tick, gives the same checksums", () => {
    const ticks = game.countdownTicks + 100;
    const property = fc.property(
      anySetup,
      fc.array(anyTick, { minLength: ticks, maxLength: ticks }),
      (setup, script) => {
        const referee = new Referee(game, setup, 1);
        const world = frozen(game.createWorld(overTheWire(referee.snapshot(null)).setup));
        const snapshots = [];
        const frames = [];
        script.forEach(({ seat, input, driver, rollback }, tick) => {
          snapshots.push(encodeServerFrame(referee.snapshot(null)));
          if (driver !== null && rollback === 0) referee.setDriver(seat, driver);
          referee.submit(seat, { kind: "input", epoch: 1, receipt: 1, tick, input });
          frames.push(overTheWire(referee.advance()));

          const from = Math.max(0, tick - rollback);
          const replayed = frames
            .slice(from)
            .reduce(
              (state, { events }) => game.step(world, frozen(state), events),
              decodeServerFrame(snapshots[from]).state,
            );
          const { state } = referee.snapshot(null);
          if (checksum(replayed) !== checksum(state))
            expect.fail(`Tick ${tick + 1}: ${JSON.stringify({ replayed, state })}`);
        });
        expect(frames).toHaveLength(ticks);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("a recorded match still plays out as it did", () => {
    // If this fails, the rules have changed: raise `rulesVersion`, and record a match for the new version.
    const file = new URL(`./${gameId}-v${game.rulesVersion}.recording.json`, import.meta.url);
    const { setup, ticks, events, finalChecksum, result } = JSON.parse(readFileSync(file, "utf8"));
    const world = game.createWorld(setup);
    let state = game.createState(world, setup);
    for (let tick = 1; tick <= ticks; tick++) state = game.step(world, state, events[tick] ?? []);
    expect([checksum(state), game.result(world, state)]).toEqual([finalChecksum, result]);
  });

  test("every option and choice has its words, and the defaults are choices", () => {
    const worded = Object.entries(gameText[gameId].options).map(([name, { choices }]) => [
      name,
      Object.keys(choices),
    ]);
    expect(Object.fromEntries(worded)).toEqual(game.optionChoices);
    for (const [name, choices] of worded) expect(choices).toContain(game.defaultOptions[name]);
  });
});

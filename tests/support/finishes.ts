import { tickEntries, turnEntry } from "../../shared/netcode/match-log.ts";
import { games } from "./games.ts";
import { setupOf } from "./matches.ts";

function playTicks(rules, setup, world) {
  const computers = setup.computers.map((_, seat) => rules.createComputer?.(world, seat, { seed: seat + 1 }));
  const log = { setup, lastStep: 0, entries: [] };
  let state = rules.createState(world, setup);
  while (rules.result(world, state) === null) {
    const events = computers.flatMap((computer, seat) => {
      const input = computer?.think(state) ?? null;
      return input === null ? [] : [{ kind: "input", seat, input }];
    });
    state = rules.step(world, state, events);
    log.entries.push(...tickEntries(++log.lastStep, events));
  }
  return { log, result: rules.result(world, state) };
}

function playTurns(rules, setup, world) {
  const random = { seed: setup.seed };
  const log = { setup, lastStep: 0, entries: [] };
  let state = rules.createState(world, setup);
  while (rules.result(world, state) === null) {
    const seat = rules.rivalry.toMove(world, state);
    const move = rules.rivalry.quickMove(world, state, random);
    state = rules.play(world, state, [seat, move]);
    log.entries.push(...turnEntry(++log.lastStep, seat, move));
  }
  return { log, result: rules.result(world, state) };
}

/** A match that computers play to its end, under these names, as the picture's worker is given it. */
export function finishedMatch(gameId, names, { seed = 1, options = {} } = {}) {
  const setup = setupOf(gameId, { seed, options, computers: names.map(() => true) });
  const rules = games[gameId].rules(setup.options);
  const { log, result } = (rules.kind === "turns" ? playTurns : playTicks)(
    rules,
    setup,
    rules.createWorld(setup),
  );
  const roster = names.map((name, seat) => name && { id: String(seat), name });
  return { match: { matchId: `${gameId}-${seed}`, roster, result }, log };
}

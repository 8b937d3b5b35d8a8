import { expect } from "vitest";
import { game as maze } from "../../games/maze/game.ts";
import { mazeRules } from "../../games/maze/rules/index.ts";
import { DAY_MS } from "../../shared/clock.ts";
import { games } from "./games.ts";
import { sit } from "./matches.ts";

/** The server's maze is over in four ticks. A knight that is left alone arrives in the next of these times. */
export function sprints(times) {
  const rules = {
    ...mazeRules,
    createState: (world, setup) => ({ ...mazeRules.createState(world, setup), planned: times.shift() }),
    step: (world, state, events) => ({ ...mazeRules.step(world, state, events), planned: state.planned }),
    result: (_, { tick, planned }) =>
      planned && tick >= 4
        ? {
            outcome: "ranked",
            durationMs: 1,
            standings: [{ seat: 0, rank: 1, byComputer: false, ...planned }],
          }
        : null,
  };
  return { ...games, maze: { ...maze, rules: () => rules } };
}

/** So that no test meets midnight by chance. */
export const skipToNoon = (clock) => clock.skip(1.5 * DAY_MS - (clock.now() % DAY_MS));

/** Goes from a lobby to the user's daily one, as the Activity does. */
export async function enterDaily(relay) {
  const from = await sit(relay);
  const seat = await sit(relay, (await from.ask("open-daily")).code);
  await from.lobby.leave();
  async function start() {
    await seat.ask("start");
    await expect.poll(() => seat.watcher.match?.epoch).toBe(seat.night().epoch);
    return seat.watcher.match.setup;
  }
  const finished = () => expect.poll(() => seat.night().round.phase).toBe("finished");
  async function run() {
    const setup = await start();
    await finished();
    return setup;
  }
  return { ...seat, start, finished, run, board: (more) => seat.ask("daily-board", more) };
}

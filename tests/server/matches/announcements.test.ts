import { expect, test } from "vitest";
import { counting, withKit } from "../../support/kit.ts";
import { sit, startGame } from "../../support/matches.ts";
import { startServer } from "../../support/moulin.ts";

const inputsIn = (scheduled = []) => scheduled.filter(({ event }) => event.receipt > 0);
const ticksOf = ({ watcher }) => watcher.frames.filter(({ kind }) => kind === "tick");

test("a rival and a latecomer know of an input before its tick, and it then lands on that tick", async () => {
  const server = await startServer();
  const ada = await sit(await server.guest("Ada"));
  const bram = await sit(await server.guest("Bram"), ada.lobby.code);
  const lateRelay = await server.guest("Late");
  await startGame(ada.lobby, "maze", { computers: "none" });
  await expect.poll(() => ticksOf(ada).length).toBeGreaterThan(0);
  // A pause keeps the tick from coming.
  await ada.ask("pause");
  const { epoch, seat, state } = ada.watcher.match;
  const expected = [{ tick: state.tick + 15, event: { kind: "input", seat, input: 2, receipt: 1 } }];
  ada.watcher.send({ kind: "input", epoch, receipt: 1, tick: state.tick + 15, input: 2 });
  await expect.poll(() => inputsIn(bram.watcher.frames.at(-1).scheduled)).toEqual(expected);
  const late = await sit(lateRelay, ada.lobby.code);
  await expect.poll(() => inputsIn(late.watcher.frames[0]?.scheduled)).toEqual(expected);

  await ada.ask("resume");
  for (const each of [bram, late]) {
    await expect.poll(() => each.watcher.match.state.tick).toBeGreaterThan(state.tick + 40);
    expect(ticksOf(each).find(({ tick }) => tick === state.tick + 15).events).toEqual([expected[0].event]);
    expect(each.watcher.match.stats.resyncs).toBe(0);
  }
});

test("an action's answer does not wait for a tick that a pause keeps from coming", async () => {
  const games = withKit(counting({ tick() {} }));
  const server = await startServer({ games, limits: { heartbeatMs: 600_000 } });
  const ada = await sit(await server.guest("Ada"));
  await sit(await server.guest("Bram"), ada.lobby.code);
  await startGame(ada.lobby, "counting");
  await expect.poll(() => ticksOf(ada).length).toBeGreaterThan(0);
  await ada.ask("pause");
  const answers = () => ada.watcher.frames.flatMap((frame) => frame.answers ?? []);
  // Twice, since news of the pause may take the first one along.
  for (const receipt of [1, 2]) {
    ada.watcher.send({ kind: "input", epoch: ada.night().epoch, receipt, tick: 0, input: ["^add"] });
    await expect.poll(answers).toContainEqual([receipt, "refused", "no-such-action"]);
  }
});

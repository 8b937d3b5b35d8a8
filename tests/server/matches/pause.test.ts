import { expect, test } from "vitest";
import { mazeRules } from "../../../games/maze/rules/index.ts";
import { sit } from "../../support/matches.ts";
import { startMaze } from "../../support/maze.ts";
import { startServer } from "../../support/moulin.ts";

async function seat(server, name, code = undefined) {
  const player = await sit(await server.guest(name), code);
  return { ...player, heldForMs: () => player.watcher.match?.heldForMs(performance.now()) };
}

test("the host pauses for everyone, a latecomer finds it paused, and it goes on from the same tick", async () => {
  const server = await startServer();
  const ada = await seat(server, "Ada");
  const bram = await seat(server, "Bram", ada.lobby.code);
  await startMaze(ada.lobby);
  await expect.poll(() => bram.watcher.match?.state.tick).toBeGreaterThan(mazeRules.countdownTicks);
  for (const action of ["pause", "restart", "stop"])
    await expect(bram.ask(action)).rejects.toMatchObject({ code: "not-owner" });

  await ada.ask("pause");
  const { tick } = ada.watcher.match.state;
  const cleo = await seat(server, "Cleo", ada.lobby.code);
  for (const { heldForMs, watcher } of [ada, bram, cleo]) {
    await expect.poll(heldForMs).toBe(Infinity);
    expect([watcher.match.state.tick, watcher.round().paused]).toEqual([tick, true]);
  }

  // The pause does not leave with the host.
  await ada.lobby.leave();
  await bram.ask("resume");
  expect(bram.watcher.frames.findLast(({ kind }) => kind === "hold").remainingMs).toBeGreaterThan(0);
  for (const { watcher } of [bram, cleo]) {
    await expect.poll(() => watcher.match.state.tick).toBeGreaterThan(tick + mazeRules.ticksPerSecond);
    expect(watcher.match.stats.resyncs).toBe(0);
  }
});

test("a restart replaces a running match, paused or not, with a new one", async () => {
  const server = await startServer();
  const ada = await seat(server, "Ada");
  await startMaze(ada.lobby);
  await ada.ask("pause");
  await ada.ask("restart");
  await expect.poll(() => ada.watcher.match?.epoch).toBe(2);
  await expect.poll(() => ada.watcher.match.state.tick).toBeGreaterThan(0);
  expect(ada.watcher.round().paused).toBeUndefined();
  expect((await server.health()).matches).toBe(1);
});

test("someone who plays alone may pause and quit, even when another has become the host", async () => {
  const server = await startServer();
  const ada = await seat(server, "Ada");
  await startMaze(ada.lobby, { computers: "fill" });
  const bram = await seat(server, "Bram", ada.lobby.code);
  await ada.lobby.update({ ownerId: bram.relay.user.id });
  await ada.ask("pause");
  await expect.poll(bram.heldForMs).toBe(Infinity);
  await ada.ask("stop");
  expect(ada.watcher.round().phase).toBe("waiting");
  await expect(ada.ask("pause")).rejects.toMatchObject({ code: "not-owner" });
});

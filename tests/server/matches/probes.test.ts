import { expect, test } from "vitest";
import { encodeClientFrame } from "../../../shared/netcode/frames.ts";
import { sit } from "../../support/matches.ts";
import { startMaze } from "../../support/maze.ts";
import { startServer } from "../../support/moulin.ts";

test("each probe is answered once and in order, even if the match stops before its next tick", async () => {
  const server = await startServer();
  const { lobby, watcher, ask } = await sit(await server.guest("Ada"));
  await startMaze(lobby);
  await expect.poll(() => watcher.match?.state.tick).toBeGreaterThan(0);
  // Far above any number that the client picks itself.
  const numbers = [1, 2, 3, 4, 5].map((number) => 2 ** 33 + number);
  for (const sentMs of numbers)
    lobby.sendMatchFrame(encodeClientFrame({ kind: "probe", epoch: watcher.match.epoch, sentMs }));
  await ask("pause");

  const kinds = watcher.frames.map(({ kind }) => kind);
  const answered = watcher.frames.filter(({ sentMs }) => sentMs > 2 ** 33).map(({ sentMs }) => sentMs);
  expect(answered).toEqual(numbers);
  expect(kinds.lastIndexOf("time")).toBeLessThan(kinds.indexOf("hold"));
});

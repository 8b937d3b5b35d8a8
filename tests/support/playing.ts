import { expect } from "vitest";
import { isOnTurn, playAny } from "./crests.ts";
import { sit, startGame } from "./matches.ts";

/** Seats these connections in one lobby, and starts a match that each of them then has. */
export async function playTogether(relays, gameId, options = {}) {
  const players = [];
  for (const relay of relays) players.push(await sit(relay, players[0]?.lobby.code));
  await startGame(players[0].lobby, gameId, options);
  await inEpoch(players, 1);
  return players;
}

export async function inEpoch(players, epoch) {
  for (const { watcher } of players) await expect.poll(() => watcher.match?.epoch).toBe(epoch);
}

/** Whoever is to move in a game of Crests lays a stone, and everyone is told. */
export async function layStone(players) {
  const { epoch, moves } = players[0].watcher.match;
  const turn = moves.length + 1;
  expect(playAny(players.find(isOnTurn))).toBeNull();
  for (const { watcher } of players)
    await expect
      .poll(() => watcher.frames.findLast(({ kind }) => kind === "turn"))
      .toMatchObject({ epoch, turn });
}

/** Plays a game of Crests until giving it up counts. */
export async function layOpening(players) {
  while (players[0].watcher.match.moves.length < 4) await layStone(players);
}

export const lastTick = ({ watcher }, epoch) =>
  watcher.frames.findLast((frame) => frame.kind === "tick" && frame.epoch === epoch)?.tick ?? 0;

/** Resolves once the player has been sent a few more ticks of this epoch. */
export async function ticksOn(player, epoch) {
  const from = lastTick(player, epoch);
  await expect.poll(() => lastTick(player, epoch)).toBeGreaterThan(from + 2);
}

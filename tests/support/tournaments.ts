import { expect } from "vitest";
import { sit } from "./matches.ts";

/** Seats this many guests in one lobby, whose host has chosen the game and the format. */
export async function gather(server, count, gameId, format, options = {}) {
  const players = [];
  for (let index = 0; index < count; index++) {
    const token = await server.guestToken(`Guest ${index + 1}`);
    const relay = await server.connect({ token });
    const code = players[0]?.lobby.code ?? (await relay.createLobby({ capacity: 100 })).code;
    players.push({ ...(await sit(relay, code)), token, id: relay.user.id });
  }
  await players[0].ask("choose", { gameId, options });
  await players[0].ask("format", { format });
  return players;
}

export const runningIn = (player) => player.night().matches.filter(({ phase }) => phase === "playing");

/** The players of a match by seat, once each has its snapshot. */
export async function playersOf(players, { roster, epoch }) {
  const seated = roster.flatMap((seat) => players.find(({ id }) => id === seat?.id) ?? []);
  for (const { watcher } of seated) await expect.poll(() => watcher.match?.epoch).toBe(epoch);
  return seated;
}

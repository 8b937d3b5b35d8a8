import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { joinMatch } from "../../kit/client.ts";
import { defineGame } from "../../kit/game.ts";
import { installKitGame } from "../../server/games/install.ts";
import { bundled } from "../../server/paths.ts";
import { runMoulin } from "./cli.ts";
import { games } from "./games.ts";
import { nightOf, startGame } from "./matches.ts";
import { scratchFolder } from "./moulin.ts";

/** Each seat counts up, and whoever says `win` wins. */
export const counting = (more = {}) =>
  defineGame({
    id: "counting",
    name: "Counting",
    version: 1,
    seats: { min: 2, max: 4 },
    setup: ({ seats }) => ({ counts: Array(seats).fill(0) }),
    ...more,
    actions: {
      add: (state, { seat }, by = 1) => (state.counts[seat] += by),
      win: (_, { seat, end }) => end({ winners: [seat] }),
      ...more.actions,
    },
  });

export const installed = (definition, rulesHash = "1") =>
  installKitGame(definition, { build: `build-${rulesHash}`, rulesHash });

/** The built-in games and these, for `startServer`. */
export const withKit = (...definitions) => ({
  ...games,
  ...Object.fromEntries(definitions.map((each) => [each.id, installed(each)])),
});

/** Seats these connections in one lobby, and starts a kit game that each of them then follows. */
export async function playKit(relays, gameId, options = {}) {
  const lobbies = [];
  for (const relay of relays)
    lobbies.push(await (lobbies[0] ? relay.joinLobby(lobbies[0].code) : relay.createLobby()));
  await startGame(lobbies[0], gameId, options);
  const matches = await Promise.all(lobbies.map((lobby) => joinMatch(lobby)));
  return { lobbies, matches, night: () => nightOf(lobbies[0]) };
}

export const guests = (server, ...names) => Promise.all(names.map((name) => server.guest(name)));

/** A copy of one of the checkout's projects, with the checkout's Vite. `files` are written over it. */
export function projectFrom(source, files = {}) {
  const folder = scratchFolder();
  cpSync(bundled("..", source), folder, { recursive: true });
  symlinkSync(bundled("..", "node_modules"), join(folder, "node_modules"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export async function builtProject(source, files = {}) {
  const cwd = projectFrom(source, files);
  expect(await runMoulin(["build"], { cwd })).toMatchObject({ status: 0, errors: "" });
  return cwd;
}

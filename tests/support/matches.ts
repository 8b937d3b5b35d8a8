import { isReactionFrame } from "../../shared/emotes.ts";
import { newGameNight, roundOf, viewOf } from "../../shared/game-night/state.ts";
import { openMatch } from "../../shared/netcode/clients.ts";
import { encodeClientFrame } from "../../shared/netcode/frames.ts";
import { FrameReader } from "../../shared/netcode/tick-stream.ts";
import { games } from "./games.ts";

export function setupOf(gameId, { seed = 1, computers = [false], file = undefined, options = {} } = {}) {
  const { rulesVersion, defaultOptions } = games[gameId];
  return {
    gameId,
    rulesVersion,
    seed,
    options: { ...defaultOptions, ...options },
    computers,
    ...(file && { file }),
  };
}

export function nightOf({ gameNight, userId }) {
  const night = gameNight ?? newGameNight(games.maze);
  return viewOf(night, roundOf(night, userId));
}

/** The match after this frame: a new one, or the same one moved on. */
export function follow(match, frame, send, nowMs) {
  if ("setup" in frame && frame.epoch !== match?.epoch)
    return frame.setup.gameId in games ? openMatch(games[frame.setup.gameId], frame, send, nowMs) : null;
  match?.receive(frame, nowMs);
  return match;
}

/** Follows a lobby's matches as the Activity does. */
export function watchMatches(lobby) {
  const send = (frame) => lobby.sendMatchFrame(encodeClientFrame(frame));
  const watcher = { match: null, frames: [], send, round: () => nightOf(lobby).round };
  const reader = new FrameReader();
  lobby.on("matchFrame", (bytes) => {
    if (isReactionFrame(bytes)) return;
    for (const frame of reader.read(bytes)) {
      watcher.frames.push(frame);
      watcher.match = follow(watcher.match, frame, send, performance.now());
    }
  });
  return watcher;
}

export async function startGame(lobby, gameId, options = {}) {
  await lobby.matchRequest({ action: "choose", gameId, options });
  await lobby.matchRequest({ action: "start" });
}

/** Opens a lobby, or joins the one with this code, and follows its game night. */
export async function sit(relay, code = undefined) {
  const lobby = await (code ? relay.joinLobby(code) : relay.createLobby());
  const watcher = watchMatches(lobby);
  const ask = (action, more = {}) => lobby.matchRequest({ action, ...more });
  return { relay, lobby, watcher, ask, night: () => nightOf(lobby) };
}

import { RelayError } from "../shared/protocol/errors.ts";
import type { Lobby } from "./relay/lobby.ts";
import type { Peer } from "./relay/peer.ts";

/** Requests that leave the game night as it is, such as those for records. Any signed-in user may make them. */
export interface Feature {
  readonly actions: readonly string[];
  /** `body` is as the client sent it, with one of `actions`. `lobby` is the one that it was sent through, if any. */
  answer(peer: Peer, body: unknown, lobby: Lobby | null): Promise<unknown>;
}

export function featureFor(features: readonly Feature[], body: unknown): Feature | undefined {
  const action = (body as { action?: unknown } | null)?.action;
  return features.find(({ actions }) => actions.some((each) => each === action));
}

export function answerFeature(features: readonly Feature[], peer: Peer, body: unknown): Promise<unknown> {
  const feature = featureFor(features, body);
  if (feature) return feature.answer(peer, body, null);
  const known = features.flatMap(({ actions }) => actions).join(", ");
  throw new RelayError("bad-request", `action: expected one of ${known}`);
}

export function requireLobby(lobby: Lobby | null): Lobby {
  if (lobby === null)
    throw new RelayError("bad-request", "action: this one is asked of a lobby, with matchRequest");
  return lobby;
}

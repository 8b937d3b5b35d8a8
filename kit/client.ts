// `moulin/game/client`: for a kit game's view, and for programs that play one.
import { seatColour } from "../assets/paint/knight.ts";
import type { Lobby } from "../shared/client/lobby.ts";
import type { AnyGame } from "../shared/kit/definition.ts";
import { followMatch } from "../shared/kit/join.ts";
import type { Match } from "../shared/kit/match.ts";

export type { MatchResult } from "../shared/games/contract.ts";
export type { Match, MatchPlayer, MatchSound } from "../shared/kit/match.ts";
export { RelayError } from "../shared/protocol/errors.ts";

/** The match of a lobby of `moulin/client`, once one runs. Rejects with a `RelayError` if the lobby ends first. */
export function joinMatch<Game = AnyGame>(lobby: Lobby): Promise<Match<Game>> {
  return followMatch(lobby, seatColour);
}

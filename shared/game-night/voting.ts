// Which game comes next, and when. The server decides by this, and the screens show it beforehand.
import type { GameId } from "../games/contract.ts";
import type { GameRegistry } from "../games/registry.ts";
import { type Attendance, presentPlayers } from "./seating.ts";
import type { Countdown, GameNight } from "./state.ts";

export interface VoteTimes {
  /** Until a match starts, once half of the players besides the host have voted. */
  readonly voteCountdownMs: number;
  /** The same after fewer votes. */
  readonly votePatienceMs: number;
}

/** The game with most votes. A tie goes to the host's vote, then to the chosen game, then to the earliest vote. */
export function leadingGame({ gameId, votes }: GameNight, ownerId: string): GameId {
  const counts = new Map<GameId, number>();
  for (const vote of votes) counts.set(vote.gameId, (counts.get(vote.gameId) ?? 0) + 1);
  const hostsGame = votes.find(({ id }) => id === ownerId)?.gameId ?? gameId;
  return [gameId, ...counts.keys()].reduce(
    (leader, game) => ((counts.get(game) ?? 0) > (counts.get(leader) ?? 0) ? game : leader),
    hostsGame,
  );
}

/** Chooses the leading game. The host's options are set aside, and come back with their game. */
export function withLeadingGame(night: GameNight, ownerId: string, games: GameRegistry): GameNight {
  const gameId = leadingGame(night, ownerId);
  if (gameId === night.gameId) return night;
  const { [gameId]: options = games.get(gameId).defaultOptions, ...others } = night.setAside ?? {};
  return { ...night, gameId, options, setAside: { ...others, [night.gameId]: night.options } };
}

/** The host can start whenever they like, so only the others' votes run the countdown. */
export function countdownOf(
  { votes, countdown }: GameNight,
  { members, ownerId }: Attendance,
  now: number,
  times: VoteTimes,
): Countdown | undefined {
  const voterIds = new Set(votes.map(({ id }) => id));
  const others = presentPlayers(members).filter(({ id }) => id !== ownerId);
  const voters = others.filter(({ id }) => voterIds.has(id));
  if (voters.length === 0) return undefined;
  const running = countdown ?? { endsAt: now + times.votePatienceMs };
  if (running.isFirm || 2 * voters.length < others.length) return running;
  return { endsAt: Math.min(running.endsAt, now + times.voteCountdownMs), isFirm: true };
}

// A result, a champion or the podium stays on show until the host moves on, but each person may look away from it.

import { type GameNight, isInLobby, isUnderWay } from "../../shared/game-night/state.ts";

/** Names what is on show, or is null if nothing is. */
export function outcomeOf(night: GameNight): string | null {
  const { evening } = night;
  if (evening?.isOver) return `podium ${evening.matchId}`;
  return isUnderWay(night) || isInLobby(night) ? null : `result ${evening?.matchId}`;
}

/** Whether this user played for what is on show, or waited for a seat in it. */
export function hasPartInOutcome({ evening, matches, tournament }: GameNight, userId: string): boolean {
  const scores = evening?.scores.filter(({ gained }) => evening.isOver || gained > 0) ?? [];
  const people = [...scores, ...(tournament?.entrants ?? []), ...matches.flatMap(({ roster }) => roster)];
  return people.some((person) => person?.id === userId);
}

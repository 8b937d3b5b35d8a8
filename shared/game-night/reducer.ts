// The one way in which a game night changes. It is pure: the server passes in the people and the time.

import type { GameId, GameManifest, GameOptions } from "../games/contract.ts";
import { type Player, userIdsOf } from "../games/players.ts";
import type { GameRegistry } from "../games/registry.ts";
import {
  afterMatch,
  afterWaiting,
  type Moment,
  settled,
  withEntrants,
  withoutUser,
} from "../tournament/progress.ts";
import type { Tournament } from "../tournament/state.ts";
import { eveningAfter } from "./evening.ts";
import type { GameNightEvent } from "./events.ts";
import { memoriesWithout, memoryAfter } from "./memory.ts";
import {
  type Attendance,
  afterTurn,
  atStart,
  beatenIn,
  hasQueue,
  isForOne,
  marked,
  playerIds,
  sentBack,
  withLatecomers,
  withoutLeavers,
  withQueued,
} from "./seating.ts";
import { type FinishedMatch, type GameNight, type Interruption, isInLobby, newGameNight } from "./state.ts";
import {
  changeTournament,
  momentOf,
  openingPlayerIds,
  withResting,
  withStallers,
  withTableStarted,
} from "./tournaments.ts";
import { countdownOf, leadingGame, type VoteTimes, withLeadingGame } from "./voting.ts";

export interface ReducerContext extends Attendance {
  readonly games: GameRegistry;
  readonly disabledGameIds?: readonly GameId[];
  readonly now: number;
  readonly times: VoteTimes & { readonly nextMatchMs: number };
}

type Match = GameNight["matches"][number];

const BETWEEN_MATCHES = { matches: [], tournament: undefined, interruption: undefined } as const;
const NEW_EVENING = { evening: undefined, memories: undefined };

function progress(
  night: GameNight,
  context: ReducerContext,
  change: (tournament: Tournament, moment: Moment) => Tournament,
): GameNight {
  return changeTournament(night, (tournament) =>
    change(tournament, momentOf(context, context.now, context.times.nextMatchMs)),
  );
}

const excused = (tournament: Tournament): Tournament =>
  withEntrants(
    tournament,
    tournament.entrants.map(({ id }) => id),
    { absentSince: undefined },
  );

/** A match that is running or on show keeps its game. */
function withoutDisabledGames(night: GameNight, { games, disabledGameIds = [] }: ReducerContext): GameNight {
  const isOn = (gameId: GameId): boolean => !disabledGameIds.includes(gameId);
  const other = !isInLobby(night) || isOn(night.gameId) ? undefined : games.all.find(({ id }) => isOn(id));
  return {
    ...night,
    ...(other && { gameId: other.id, options: other.defaultOptions }),
    disabledGameIds: disabledGameIds.length > 0 ? disabledGameIds : undefined,
    votes: night.votes.filter(({ gameId }) => isOn(gameId)),
  };
}

/** Makes all that follows from the votes, from who is here, and from which games are on. */
function settle(before: GameNight, context: ReducerContext): GameNight {
  const { members, ownerId, games, now, times } = context;
  const night = progress(withoutDisabledGames(before, context), context, settled);
  const memberIds = new Set(members.map(({ id }) => id));
  const voted = { ...night, votes: night.votes.filter(({ id }) => memberIds.has(id)) };
  return {
    // A result keeps its own game for as long as it is on show.
    ...(isInLobby(night) ? withLeadingGame(voted, ownerId, games) : voted),
    seating: hasQueue(games.get(night.gameId), night) ? withLatecomers(night, members) : night.seating,
    countdown: countdownOf(voted, context, now, times),
  };
}

/** A new build of a game may have other options than were stored. */
export function offeredOptions(
  { defaultOptions, optionChoices }: GameManifest,
  options: GameOptions | undefined,
): GameOptions {
  const offered = Object.entries(options ?? {}).filter(([name, value]) =>
    optionChoices[name]?.includes(value),
  );
  return { ...defaultOptions, ...Object.fromEntries(offered) };
}

function withoutRemovedGames(night: GameNight, games: GameRegistry): GameNight {
  const votes = night.votes.filter(({ gameId }) => games.find(gameId));
  const game = games.find(night.gameId);
  if (game)
    return {
      ...night,
      votes,
      options: isInLobby(night) ? offeredOptions(game, night.options) : night.options,
    };
  const { gameId, options } = newGameNight(games.first);
  return { ...night, ...BETWEEN_MATCHES, gameId, options, votes, interruption: "game-removed" };
}

function choose(
  night: GameNight,
  gameId: GameId,
  chosen: GameOptions,
  { games, ownerId }: ReducerContext,
): GameNight {
  const earlier = night.gameId === gameId ? night.options : night.setAside?.[gameId];
  return {
    ...night,
    ...BETWEEN_MATCHES,
    gameId,
    options: { ...offeredOptions(games.get(gameId), earlier), ...chosen },
    // The host overrules a vote by choosing another game than its leader.
    votes: leadingGame(night, ownerId) === gameId ? night.votes : [],
    setAside: night.setAside && { ...night.setAside, [gameId]: undefined },
  };
}

/** Leaves a result whose game has been outvoted. */
function closeVote(night: GameNight, context: ReducerContext): GameNight {
  const isOutvoted = leadingGame(night, context.ownerId) !== night.gameId;
  return isOutvoted ? settle({ ...night, ...BETWEEN_MATCHES }, context) : night;
}

/** The options as they are, or else with the one reset that lets more than the host play. */
function optionsForAll(game: GameManifest, options: GameOptions): GameOptions {
  const resets = Object.entries(game.defaultOptions).map(([name, value]) => ({ ...options, [name]: value }));
  return [options, ...resets].find((each) => !isForOne(game, each)) ?? game.defaultOptions;
}

/** Unless the host voted, the others must not depend on them to play. */
function withoutHost(night: GameNight, { games, ownerId }: ReducerContext): GameNight {
  const hasVoted = night.votes.some(({ id }) => id === ownerId);
  return {
    ...night,
    options: optionsForAll(games.get(night.gameId), night.options),
    seating: hasVoted ? night.seating : sentBack(afterTurn(night.seating, [ownerId]), [ownerId]),
    // They go now, so that a start that fails is not tried for ever.
    votes: [],
    countdown: undefined,
  };
}

function changeMatch(night: GameNight, matchId: string, change: (match: Match) => Match): GameNight {
  return {
    ...night,
    matches: night.matches.map((match) => (match.matchId === matchId ? change(match) : match)),
  };
}

/** All that a start changes, but for its matches. */
function start(
  night: GameNight,
  options: GameOptions,
  seatedIds: readonly string[],
  context: ReducerContext,
): GameNight {
  const next = { ...night, ...BETWEEN_MATCHES, options };
  return {
    ...next,
    seating: atStart(
      night.seating,
      seatedIds,
      context.members,
      hasQueue(context.games.get(night.gameId), next),
    ),
    votes: [],
    countdown: undefined,
    ...(night.evening?.isOver && NEW_EVENING),
  };
}

/** Its first matches begin at once. */
function startTournament(
  before: GameNight,
  opened: Tournament,
  options: GameOptions,
  context: ReducerContext,
): GameNight {
  const tournament = settled(opened, momentOf(context, context.now, 0));
  const { evening, ...night } = start(before, options, openingPlayerIds(tournament), context);
  const scores = evening?.scores.map((score) => ({ ...score, gained: 0 })) ?? [];
  return { ...night, tournament, evening: evening && { ...evening, scores } };
}

function endMatches(
  night: GameNight,
  interruption: Interruption | null,
  { members }: ReducerContext,
): GameNight {
  const played = night.matches.flatMap(({ phase, roster }) => (phase === "playing" ? userIdsOf(roster) : []));
  const seating = withoutLeavers(afterTurn(night.seating, played), members);
  return { ...night, ...BETWEEN_MATCHES, interruption: interruption ?? undefined, seating };
}

function finish(night: GameNight, finished: FinishedMatch, context: ReducerContext): GameNight {
  const { members, games } = context;
  const { gameId, memories, tournament } = night;
  const running = night.matches.find(({ matchId }) => matchId === finished.matchId);
  if (running?.phase !== "playing") return night;
  const { memory, ...result } = finished.result;
  const match = { ...(tournament && { id: running.id, epoch: running.epoch }), ...finished, result };
  const isMember = (userId: string): boolean => members.some(({ id }) => id === userId);
  // Where the winner stays on, the beaten go to the back of the queue.
  const beaten = hasQueue(games.get(night.gameId), night) ? beatenIn(match) : [];
  const bench = night.seating.flatMap(({ id, isBenched }) => (isBenched ? id : []));
  const playerIds = userIdsOf(match.roster);
  // A bye is paid for once. The odd one out at a computer's table is still waiting for a rival.
  const seating = tournament
    ? afterTurn(marked(night.seating, bench, { isBenched: undefined }), playerIds.length > 1 ? playerIds : [])
    : sentBack(afterTurn(night.seating, playerIds), beaten);
  return {
    ...progress(
      changeMatch(night, match.matchId, () => match),
      context,
      (each, moment) => afterMatch(each, match.matchId, match, moment),
    ),
    seating: withoutLeavers(seating, members),
    // In one write with the phase: a crash keeps both, or loses both and finishes the match again.
    evening: eveningAfter(night.evening, { ...match, bench, isOneOfMany: tournament !== undefined }, members),
    memories: memory
      ? { ...memories, [gameId]: memoryAfter(memories?.[gameId], memory, match.roster, isMember) }
      : memories,
  };
}

function forget(night: GameNight, userId: string, replacement: Player): GameNight {
  const { matches, evening } = night;
  const hasNamedSeats =
    night.nicknamedBy === userId || matches.some(({ roster }) => userIdsOf(roster).includes(userId));
  const isOther = ({ id }: { readonly id: string }): boolean => id !== userId;
  return {
    ...night,
    matches: matches.map((match) => ({
      ...match,
      roster: match.roster.map((player) => (player?.id === userId ? replacement : player)),
    })),
    evening: evening && { ...evening, scores: evening.scores.filter(isOther) },
    tournament: night.tournament && withoutUser(night.tournament, userId),
    memories: memoriesWithout(night.memories, userId),
    votes: night.votes.filter(isOther),
    seating: night.seating.filter(isOther),
    ...(hasNamedSeats && { nicknames: undefined, nicknamedBy: undefined }),
  };
}

function apply(night: GameNight, event: GameNightEvent, context: ReducerContext): GameNight {
  const { games, members, now } = context;
  switch (event.type) {
    case "members-changed":
      return settle(night, context);
    case "loaded":
      return settle(changeTournament(withoutRemovedGames(night, games), excused), context);
    case "game-chosen":
      return settle(choose(night, event.gameId, event.options, context), context);
    case "file-attached":
      return { ...night, ...BETWEEN_MATCHES, file: event.file };
    case "file-detached":
      return { ...night, file: undefined };
    case "seats-named":
      return { ...night, nicknames: event.nicknames, nicknamedBy: event.userId };
    case "queue-joined": {
      if (night.tournament)
        return progress(night, context, (each, moment) => withResting(each, [event.userId], false, moment));
      const seatedIds = playerIds(games.get(night.gameId), night, context);
      return {
        ...night,
        seating: withoutLeavers(withQueued(night.seating, event.userId, seatedIds), members),
      };
    }
    case "queue-left":
      if (night.tournament)
        return progress(night, context, (each, moment) => withResting(each, [event.userId], true, moment));
      return {
        ...night,
        seating: withoutLeavers(marked(night.seating, [event.userId], { isQueued: false }), members),
      };
    case "voted": {
      const { userId: id, gameId } = event;
      if (night.votes.some((vote) => vote.id === id && vote.gameId === gameId)) return night;
      const others = night.votes.filter((vote) => vote.id !== id);
      return settle({ ...night, votes: gameId === null ? others : [...others, { id, gameId }] }, context);
    }
    case "countdown-postponed": {
      if (night.countdown === undefined) return night;
      const { endsAt, isFirm = event.isFirm } = night.countdown;
      return settle({ ...night, countdown: { endsAt: Math.max(endsAt, now + event.ms), isFirm } }, context);
    }
    case "vote-closed":
      return closeVote(night, context);
    case "countdown-ended":
      return withoutHost(closeVote(night, context), context);
    case "match-started": {
      const { matchId, roster, options } = event;
      const matches = [{ phase: "playing", matchId, roster } as const];
      return { ...start(night, options, userIdsOf(roster), context), epoch: night.epoch + 1, matches };
    }
    case "format-chosen":
      return settle(
        { ...night, format: event.format, arenaMinutes: event.minutes ?? night.arenaMinutes },
        context,
      );
    case "tournament-started":
      return startTournament(night, event.tournament, event.options, context);
    case "table-started":
      return withTableStarted(night, { ...event, id: event.tableId });
    case "time-passed":
      return progress(night, context, afterWaiting);
    case "absences-excused":
      return settle(changeTournament(night, excused), context);
    case "table-stalled":
      return progress(night, context, (each, moment) =>
        withStallers(each, event.tableId, event.userIds, moment),
      );
    case "match-interrupted":
      if (night.tournament === undefined) return endMatches(night, event.interruption, context);
      return progress(night, context, (each, moment) => afterMatch(each, event.matchId, null, moment));
    case "match-held": {
      const { matchId, paused, regrouping } = event;
      return changeMatch(night, matchId, (match) =>
        match.phase === "playing" ? { ...match, paused, regrouping } : match,
      );
    }
    case "match-changed": {
      const { matchId, roster, status } = event;
      return changeMatch(night, matchId, (match) =>
        match.phase === "playing" ? { ...match, roster, status } : match,
      );
    }
    case "match-recovered": {
      const epoch = night.epoch + 1;
      return changeMatch({ ...night, epoch }, event.matchId, (match) =>
        match.epoch ? { ...match, epoch } : match,
      );
    }
    case "match-finished":
      return finish(night, event.match, context);
    case "result-stored":
      return changeMatch(night, event.matchId, (match) =>
        match.phase === "finished" ? { ...match, unstored: undefined } : match,
      );
    case "matches-ended":
      return endMatches(night, event.interruption, context);
    case "evening-ended": {
      const evening = night.evening && { ...night.evening, isOver: true as const };
      return settle({ ...night, ...BETWEEN_MATCHES, evening, votes: [] }, context);
    }
    case "evening-cleared":
      return { ...night, ...NEW_EVENING };
    case "user-forgotten":
      return forget(night, event.userId, event.replacement);
  }
}

export function reduce(night: GameNight, event: GameNightEvent, context: ReducerContext): GameNight {
  const next = apply(night, event, context);
  const { build } = context.games.get(next.gameId);
  return next.build === build ? next : { ...next, build };
}

// How a tournament moves on: as people come and go, as time passes, and as its matches end. All of it is pure.
import type { MatchResult } from "../games/contract.ts";
import { FORGOTTEN_ID, type Player } from "../games/players.ts";
import { shuffled } from "../games/random.ts";
import { winnersOf } from "../games/standings.ts";
import { type Turnout, withNewcomers, withPairings, withTally } from "./arena.ts";
import { occupantOf } from "./bracket.ts";
import { placingsOf } from "./standings.ts";
import {
  type Entrant,
  forfeitsAt,
  isRunning,
  isWaiting,
  type Source,
  type Table,
  type Tournament,
} from "./state.ts";

/** How long the matches that are running when an arena's time is up have to finish. */
const OVERTIME_MS = 120_000;

export interface Moment extends Turnout {
  readonly now: number;
  /** Between the pairing of a table and its match. */
  readonly nextMatchMs: number;
}

export interface Played {
  readonly matchId: string;
  readonly roster: readonly Player[];
  readonly result: MatchResult;
}

/** Returns the same list if nothing in it changes, so that a change elsewhere costs nothing here. */
function mapped<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map(change);
  return changed.some((item, index) => item !== items[index]) ? changed : items;
}

export function withTable(tournament: Tournament, tableId: string, change: Partial<Table>): Tournament {
  return {
    ...tournament,
    tables: tournament.tables.map((table) => (table.id === tableId ? { ...table, ...change } : table)),
  };
}

export function withEntrants(
  tournament: Tournament,
  ids: readonly string[],
  change: Partial<Entrant>,
): Tournament {
  return {
    ...tournament,
    entrants: tournament.entrants.map((each) => (ids.includes(each.id) ? { ...each, ...change } : each)),
  };
}

/** With nobody here, nobody is kept waiting, and the fault may be the server's. */
function withAbsences(tournament: Tournament, { now, present }: Moment): Tournament {
  const presentIds = new Set(present.map(({ id }) => id));
  const entrants = mapped(tournament.entrants, (entrant) => {
    const isAbsent = present.length > 0 && !presentIds.has(entrant.id);
    if (isAbsent === (entrant.absentSince !== undefined)) return entrant;
    return { ...entrant, absentSince: isAbsent ? now : undefined };
  });
  return entrants === tournament.entrants ? tournament : { ...tournament, entrants };
}

/** The people of a match by place, best first. Whoever had a computer's help comes after all who had none. */
function placesIn({ roster, result }: Played): string[][] {
  const keys = new Map<string, number>();
  for (const { seat, rank, byComputer } of result.standings) {
    const id = roster[seat]?.id;
    if (id !== undefined) keys.set(id, rank + Number(byComputer) * roster.length);
  }
  return [...new Set(keys.values())]
    .sort((a, b) => a - b)
    .map((key) => [...keys.keys()].filter((id) => keys.get(id) === key));
}

/** A tie for the last place that goes through is played again once, with the seats reversed. Then lots are drawn. */
function knockOut(
  knockout: Tournament,
  table: Table,
  places: readonly string[][],
  { now, nextMatchMs }: Moment,
): Tournament {
  const { id, playerIds, isReplay, bracket: { advancing = 1 } = {} } = table;
  const ranking = places.flatMap((equals) => shuffled({ seed: now }, equals));
  const [lastIn = "", firstOut = ""] = ranking.slice(advancing - 1);
  const isTied = places.some((equals) => equals.includes(lastIn) && equals.includes(firstOut));
  if (isTied && !isReplay && ranking.length === knockout.tableSize) {
    const replay = { playerIds: playerIds.toReversed(), startsAt: now + nextMatchMs, matchId: undefined };
    return withTable(knockout, id, { ...replay, isReplay: true });
  }
  return withTable(knockout, id, { winnerIds: ranking.slice(0, advancing), isByLot: isTied || undefined });
}

/** Without `played` the table had no result, and all who have not forfeited are equal. */
function decide(tournament: Tournament, table: Table, played: Played | null, moment: Moment): Tournament {
  const { id, playerIds, forfeitedIds = [] } = table;
  if (tournament.format === "tables") {
    const winners = played === null || played.result.outcome === "lost" ? [] : winnersOf(played.result);
    return withTable(tournament, id, {
      winnerIds: winners.flatMap(({ seat }) => played?.roster[seat]?.id ?? []),
    });
  }
  const places = (played ? placesIn(played) : [playerIds])
    .map((equals) => equals.filter((each) => !forfeitedIds.includes(each) && each !== FORGOTTEN_ID))
    .filter((equals) => equals.length > 0);
  if (tournament.format === "knockout") return knockOut(tournament, table, places, moment);
  const counts = played !== null || forfeitedIds.length > 0;
  return withTally(tournament, table, counts ? (places[0] ?? []) : null, moment.now);
}

/** Gives each table of a knockout its players once they are known. One that is short of them is decided unplayed. */
function withNextRounds(before: Tournament, moment: Moment): Tournament {
  let knockout = before;
  for (const table of before.tables) {
    if (table.startsAt !== undefined) continue;
    const occupants = table.bracket?.sources.map((source) => occupantOf(knockout, source)) ?? [];
    if (occupants.includes(undefined)) continue;
    const seated = {
      ...table,
      playerIds: occupants.flatMap((id) => id ?? []),
      startsAt: moment.now + moment.nextMatchMs,
    };
    knockout = withTable(knockout, table.id, seated);
    if (seated.playerIds.length < knockout.tableSize) knockout = decide(knockout, seated, null, moment);
  }
  return knockout;
}

function withArenaTables(arena: Tournament, { now, nextMatchMs }: Moment): Tournament {
  const { tables, endsAt = 0 } = arena;
  if (now < endsAt) return now + nextMatchMs < endsAt ? withPairings(arena, now, now + nextMatchMs) : arena;
  const kept = now < endsAt + OVERTIME_MS ? tables.filter(isRunning) : [];
  return kept.length === tables.length ? arena : { ...arena, tables: kept };
}

/** Makes all that follows from who is here, and from the tables that are decided. Returns the same one if nothing does. */
export function settled(before: Tournament, moment: Moment): Tournament {
  const { format, isOver, endsAt = 0 } = before;
  if (isOver) return before;
  const { now } = moment;
  const next = {
    tables: () => before,
    knockout: () => withNextRounds(withAbsences(before, moment), moment),
    arena: () => withArenaTables(withAbsences(withNewcomers(before, moment), moment), moment),
  }[format]();
  return now >= endsAt && next.tables.every(({ winnerIds }) => winnerIds) ? { ...next, isOver: true } : next;
}

/** A table that has not begun is decided at once. At one that is running, the server first ends the match. */
export function withForfeits(
  tournament: Tournament,
  table: Table,
  userIds: readonly string[],
  moment: Moment,
): Tournament {
  const forfeitedIds = [...new Set([...(table.forfeitedIds ?? []), ...userIds])];
  const marked = withTable(tournament, table.id, { forfeitedIds });
  return isRunning(table) ? marked : decide(marked, { ...table, forfeitedIds }, null, moment);
}

/** Those who have been waited for long enough forfeit. */
export function afterWaiting(before: Tournament, moment: Moment): Tournament {
  if (before.format === "tables") return before;
  let tournament = before;
  for (const table of before.tables) {
    if (table.winnerIds || table.forfeitedIds) continue;
    const lateIds = table.playerIds.filter(
      (id) => (forfeitsAt(before, table, id) ?? Number.POSITIVE_INFINITY) <= moment.now,
    );
    if (lateIds.length > 0) tournament = withForfeits(tournament, table, lateIds, moment);
  }
  return settled(tournament, moment);
}

/** Without `played`, the match ended with no result. Whoever has left the lobby then forfeits. */
export function afterMatch(
  before: Tournament,
  matchId: string,
  played: Played | null,
  moment: Moment,
): Tournament {
  const table = before.tables.find((each) => each.matchId === matchId && isRunning(each));
  if (table === undefined) return before;
  const leaverIds =
    played || before.format === "tables" ? [] : table.playerIds.filter((id) => !moment.memberIds.has(id));
  const marked = leaverIds.length > 0 ? withForfeits(before, table, leaverIds, moment) : before;
  const next = settled(
    decide(marked, marked.tables.find(({ id }) => id === table.id) ?? table, played, moment),
    moment,
  );
  if (played === null || before.format === "tables") return next;
  const hasLeader = placingsOf(next).some(({ id, place }) => place === 1 && table.playerIds.includes(id));
  return hasLeader || !next.highlight ? { ...next, highlight: { matchId, result: played.result } } : next;
}

/** The tables whose match should begin now. */
export function dueTables(
  { format, tables }: Tournament,
  { now, present }: Pick<Moment, "now" | "present">,
): Table[] {
  const isHere = (id: string): boolean => format === "tables" || present.some((each) => each.id === id);
  return tables.filter(
    (table) => isWaiting(table) && (table.startsAt ?? 0) <= now && table.playerIds.every(isHere),
  );
}

export function withoutUser(tournament: Tournament, userId: string): Tournament {
  const hide = <Value extends Source>(value: Value): Value | string =>
    value === userId ? FORGOTTEN_ID : value;
  return {
    ...tournament,
    entrants: tournament.entrants
      .filter(({ id }) => id !== userId)
      .map(({ last, ...entrant }) => ({
        ...entrant,
        last: last && { ...last, playerIds: last.playerIds.map(hide) },
      })),
    tables: tournament.tables.map(({ playerIds, bracket, forfeitedIds, winnerIds, ...table }) => ({
      ...table,
      playerIds: playerIds.map(hide),
      bracket: bracket && { ...bracket, sources: bracket.sources.map(hide) },
      forfeitedIds: forfeitedIds?.map(hide),
      winnerIds: winnerIds?.map(hide),
    })),
  };
}

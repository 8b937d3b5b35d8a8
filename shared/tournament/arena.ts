// Who meets whom in an arena, and what they score.
import { type Entrant, type Table, type Tally, type Tournament, tableOf } from "./state.ts";

export const ARENA_MINUTES = { least: 1, usual: 10, most: 120 } as const;
/** Past this many, those who have left make room, from the lowest up. */
const MAX_ENTRANTS = 200;

export const NO_TALLY: Tally = { wins: 0, draws: 0, losses: 0 };

export const arenaPoints = ({ tally: { wins, draws } = NO_TALLY }: Entrant): number => 2 * wins + draws;

export interface Turnout {
  /** The players who are connected and free to play. */
  readonly present: readonly Pick<Entrant, "id" | "name">[];
  readonly memberIds: ReadonlySet<string>;
  readonly bannedIds?: readonly string[];
}

/** Everyone who is here takes part. Someone who has gone stays listed only if they have played, and are not banned. */
export function withNewcomers(
  arena: Tournament,
  { present, memberIds, bannedIds = [] }: Turnout,
): Tournament {
  const hasGone = ({ id }: Entrant): boolean => !memberIds.has(id) && !tableOf(arena, id);
  const known = new Set(arena.entrants.map(({ id }) => id));
  const newcomers = present.flatMap(({ id, name }) => (known.has(id) ? [] : { id, name }));
  const entrants = [
    ...arena.entrants.filter((each) => (each.tally && !bannedIds.includes(each.id)) || !hasGone(each)),
    ...newcomers,
  ];
  const surplus = entrants
    .filter(hasGone)
    .sort((a, b) => arenaPoints(a) - arenaPoints(b))
    .slice(0, Math.max(0, entrants.length - MAX_ENTRANTS));
  const isSame = newcomers.length === 0 && entrants.length === known.size;
  return isSame ? arena : { ...arena, entrants: entrants.filter((each) => !surplus.includes(each)) };
}

const isRepeat = (group: readonly Entrant[]): boolean =>
  group.some(({ last }) => last && group.every(({ id }) => last.playerIds.includes(id)));

/** The first group that is no repeat, with those who have waited longest. */
function firstGroup(free: readonly Entrant[], size: number, mayRepeat: boolean): Entrant[] | undefined {
  for (let from = 0; from + size <= free.length; from++) {
    const head = free.slice(from, from + size - 1);
    const last = free.slice(from + size - 1).find((each) => mayRepeat || !isRepeat([...head, each]));
    if (last) return [...head, last];
  }
  return undefined;
}

/** Seats all who are free and here. The same people meet twice running only when there is nobody else. */
export function withPairings(arena: Tournament, now: number, startsAt: number): Tournament {
  const { entrants, tableSize, forfeitMs } = arena;
  const active = entrants.filter(
    ({ isResting, absentSince = now }) => !isResting && now - absentSince < forfeitMs,
  );
  const seatedIds = new Set(arena.tables.flatMap(({ playerIds }) => playerIds));
  let free = active
    .filter(({ id, absentSince }) => absentSince === undefined && !seatedIds.has(id))
    .sort((a, b) => (a.last?.at ?? 0) - (b.last?.at ?? 0));
  const added: Table[] = [];
  for (;;) {
    const group = firstGroup(free, tableSize, active.length === tableSize);
    if (group === undefined) break;
    free = free.filter((each) => !group.includes(each));
    // Moving first is often an edge, so it goes to whoever sat furthest back last time.
    const seatOf = ({ id, last }: Entrant): number => last?.playerIds.indexOf(id) ?? 0;
    const playerIds = group.sort((a, b) => seatOf(b) - seatOf(a)).map(({ id }) => id);
    added.push({ id: String(arena.tableCount + added.length + 1), playerIds, startsAt });
  }
  if (added.length === 0) return arena;
  return { ...arena, tables: [...arena.tables, ...added], tableCount: arena.tableCount + added.length };
}

/** Takes a table away, and counts it. `best` are those who share first place, and null if it does not count. */
export function withTally(
  arena: Tournament,
  table: Table,
  best: readonly string[] | null,
  now: number,
): Tournament {
  const { playerIds } = table;
  function counted(entrant: Entrant): Entrant {
    const { id, tally = NO_TALLY } = entrant;
    const outcome = !best?.includes(id) ? "losses" : best.length < playerIds.length ? "wins" : "draws";
    return {
      ...entrant,
      last: { playerIds, at: now },
      ...(best && { tally: { ...tally, [outcome]: tally[outcome] + 1 } }),
    };
  }
  return {
    ...arena,
    tables: arena.tables.filter(({ id }) => id !== table.id),
    entrants: arena.entrants.map((each) => (playerIds.includes(each.id) ? counted(each) : each)),
  };
}

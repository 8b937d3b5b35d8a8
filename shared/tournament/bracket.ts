// The shape of a knockout.
import type { Source, Table, Tournament } from "./state.ts";

/** The places in a round after the first: one table's worth, doubled any number of times. */
function nextFieldSize(field: number, tableSize: number): number {
  if (field === tableSize) return 1;
  let size = tableSize;
  while (2 * size < field) size *= 2;
  return size;
}

/** Deals the seeds out back and forth, so that the best meets the worst. */
function deal(seeds: readonly Source[], tableCount: number): Source[][] {
  const tableAt = (index: number): number =>
    Math.floor(index / tableCount) % 2 === 0 ? index % tableCount : tableCount - 1 - (index % tableCount);
  return Array.from({ length: tableCount }, (_, table) =>
    seeds.filter((_, index) => tableAt(index) === table),
  );
}

/** Puts each round in the order in which a bracket is drawn, where the tables that feed another are next to each other. */
function numberedDownwards(tables: readonly Table[]): Table[] {
  const visited = new Set<Table>();
  function visit(table: Table | undefined): void {
    if (table === undefined || visited.has(table)) return;
    visited.add(table);
    for (const source of table.bracket?.sources ?? [])
      if (typeof source !== "string") visit(tables[Number(source.tableId) - 1]);
  }
  visit(tables.at(-1));
  const ordered = [...visited].sort((a, b) => (a.bracket?.round ?? 0) - (b.bracket?.round ?? 0));
  const newIdOf = (oldId: string): string => String(1 + ordered.findIndex(({ id }) => id === oldId));
  const renumbered = (source: Source): Source =>
    typeof source === "string" ? source : { ...source, tableId: newIdOf(source.tableId) };
  return ordered.map(({ id, playerIds, bracket }) => ({
    id: newIdOf(id),
    playerIds,
    bracket: bracket && { ...bracket, sources: bracket.sources.map(renumbered) },
  }));
}

/**
 * Every table of a knockout, round by round. The first of `userIds` get the byes, which are all in the first round, and
 * are kept apart from each other for as long as possible. It needs at least `tableSize` people.
 */
export function bracketOf(userIds: readonly string[], tableSize: number): Table[] {
  const tables: Table[] = [];
  let seeds: readonly Source[] = userIds;
  for (let round = 0; seeds.length > 1; round++) {
    const eliminated = seeds.length - nextFieldSize(seeds.length, tableSize);
    const count = Math.min(eliminated, Math.floor(seeds.length / tableSize));
    const byes = seeds.slice(0, seeds.length - count * tableSize);
    const added = deal(seeds.slice(byes.length), count).map((sources, index) => ({
      id: String(tables.length + index + 1),
      playerIds: [],
      bracket: { round, sources, advancing: tableSize - Math.floor((eliminated + index) / count) },
    }));
    const places = Array.from({ length: tableSize }, (_, place) =>
      added.flatMap(({ id, bracket }) => (place < bracket.advancing ? { tableId: id, place } : [])),
    );
    tables.push(...added);
    seeds = [...byes, ...places.flat()];
  }
  return numberedDownwards(tables);
}

/** Undefined while the source's table is undecided, and null if nobody came through it. */
export function occupantOf(
  { tables }: Pick<Tournament, "tables">,
  source: Source,
): string | null | undefined {
  if (typeof source === "string") return source;
  const winnerIds = tables[Number(source.tableId) - 1]?.winnerIds;
  return winnerIds && (winnerIds[source.place] ?? null);
}

export const roundCountOf = ({ tables }: Pick<Tournament, "tables">): number =>
  (tables.at(-1)?.bracket?.round ?? 0) + 1;

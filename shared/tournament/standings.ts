// Who leads a knockout or an arena.
import { arenaPoints } from "./arena.ts";
import { occupantOf } from "./bracket.ts";
import type { Entrant, Tournament } from "./state.ts";

export interface Placing extends Entrant {
  /** From 1. Equals share a place. */
  readonly place: number;
  /** In an arena, their points. In a knockout, the furthest round that they have reached, and one more for the champion. */
  readonly merit: number;
}

function roundsReached(knockout: Tournament): Map<unknown, number> {
  const { tables } = knockout;
  const reached = new Map<unknown, number>(
    tables.flatMap(
      ({ bracket }) =>
        bracket?.sources.map((source) => [occupantOf(knockout, source), bracket.round] as const) ?? [],
    ),
  );
  const [championId] = tables.at(-1)?.winnerIds ?? [];
  return reached.set(championId, (reached.get(championId) ?? 0) + 1);
}

/** Best first. */
export function placingsOf(tournament: Tournament): Placing[] {
  const reached = roundsReached(tournament);
  const merited = tournament.entrants
    .map((entrant) => ({ ...entrant, merit: reached.get(entrant.id) ?? arenaPoints(entrant) }))
    .sort((a, b) => b.merit - a.merit);
  return merited.map((each) => ({
    ...each,
    place: 1 + merited.findIndex(({ merit }) => merit === each.merit),
  }));
}

/** Nobody until it is over, or if everyone forfeited. An arena may have several. */
export function championsOf(tournament: Tournament): Placing[] {
  const { format, isOver, tables } = tournament;
  if (!isOver || format === "tables") return [];
  return placingsOf(tournament).filter(({ id, place, merit }) =>
    format === "arena" ? place === 1 && merit > 0 : tables.at(-1)?.winnerIds?.includes(id),
  );
}

// What a game carries from one match of an evening to the next. A match has it by seat, and a game night by person.
import type { Memory } from "../games/contract.ts";
import type { Player } from "../games/players.ts";
import type { GameNight, KeptMemory } from "./state.ts";

/** For a match of the chosen game that starts now. */
export function memoryFor(
  { gameId, memories, evening }: GameNight,
  roster: readonly Player[],
): Memory | undefined {
  const kept = evening?.isOver ? undefined : memories?.[gameId];
  return (
    kept && { shared: kept.shared, seats: roster.map((player) => kept.people[player?.id ?? ""] ?? null) }
  );
}

export function memoryAfter(
  before: KeptMemory | undefined,
  { shared, seats = [] }: Memory,
  roster: readonly Player[],
  isKept: (userId: string) => boolean,
): KeptMemory {
  const seated = roster.flatMap((player, seat) =>
    player ? [[player.id, seats[seat] ?? null] as const] : [],
  );
  return {
    shared,
    people: Object.fromEntries(
      [...Object.entries(before?.people ?? {}), ...seated].filter(([id]) => isKept(id)),
    ),
  };
}

export function memoriesWithout(memories: GameNight["memories"], userId: string): GameNight["memories"] {
  const without = ({ shared, people: { [userId]: _, ...people } }: KeptMemory): KeptMemory => ({
    shared,
    people,
  });
  return (
    memories && Object.fromEntries(Object.entries(memories).map(([gameId, kept]) => [gameId, without(kept)]))
  );
}

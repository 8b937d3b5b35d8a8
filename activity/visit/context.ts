import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Entrance } from "./entrance.ts";

export const EntranceContext = createContext<Entrance | null>(null);

/** For a part deep inside a game, which is handed no visit. */
export function useEntrance(): Entrance {
  const entrance = useContext(EntranceContext);
  if (entrance === null) throw new Error("This component belongs inside the app.");
  return entrance;
}

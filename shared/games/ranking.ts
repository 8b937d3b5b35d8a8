// How a game says which of its matches are alike, and what is measured in them.
import type { GameOptions, Standing } from "./contract.ts";

export const timeOf = ({ timeMs }: Standing): number | null => timeMs;
export const scoreOf = ({ score }: Standing): number | null => score ?? null;

/** An option that a game gains later then tells boards apart, until its ranking says otherwise. */
export function without(options: GameOptions, ...idle: string[]): GameOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !idle.includes(name)));
}

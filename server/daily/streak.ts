import type { Streak } from "../../shared/daily.ts";

/** `days` are in rising order. */
export function streakOf(days: readonly number[], today: number): Streak {
  let length = 0;
  let best = 0;
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    best = Math.max(best, length);
  }
  const last = days.at(-1);
  return { current: last !== undefined && last >= today - 1 ? length : 0, best };
}

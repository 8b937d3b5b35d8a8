import { DAY_MS } from "../../shared/clock.ts";
import type { Period } from "../../shared/records.ts";

export const ALL_TIME = 0;
export const WEEK_MS = 7 * DAY_MS;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

/** The Monday, at midnight UTC, on which this instant's week began. */
export function weekOf(time: number): number {
  return FIRST_MONDAY + Math.floor((time - FIRST_MONDAY) / WEEK_MS) * WEEK_MS;
}

export const periodKey = (period: Period, now: number): number => (period === "all" ? ALL_TIME : weekOf(now));

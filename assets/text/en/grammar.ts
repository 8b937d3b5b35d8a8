import type { Facts } from "../../../shared/files/format.ts";

const ordinals = new Intl.PluralRules("en", { type: "ordinal" });

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number): string => `${place}${SUFFIXES[ordinals.select(place)] ?? "th"}`;

export function count(amount: Facts[string] | undefined, noun: string): string {
  return `${Number(amount).toLocaleString("en")} ${noun}${Number(amount) === 1 ? "" : "s"}`;
}

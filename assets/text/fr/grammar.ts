// French says "tu", as Discord does, and has a no-break space before ! ? and : and inside « ».
// A lobby is a "salle", because Discord's channels are "salons". Its card is a "fiche", and a map a "carte".
import type { Facts } from "../../../shared/files/format.ts";

/** The pixel fonts have no narrow space. */
export const number = (amount: number): string => amount.toLocaleString("fr").replaceAll("\u202f", "\u00a0");

/** Zero takes the singular. */
export const plural = (amount: number, one: string, many = `${one}s`): string =>
  Math.abs(amount) < 2 ? one : many;

export const count = (amount: Facts[string] | undefined, one: string, many?: string): string =>
  `${number(Number(amount))} ${plural(Number(amount), one, many)}`;

export const ordinal = (place: number): string => (place === 1 ? "1er" : `${place}e`);

/** The form that agrees with a game's noun for its files. */
export const agree = (noun: string, masculine: string, feminine: string): string =>
  noun === "carte" ? feminine : masculine;

export const others = (amount: number): string => `et ${count(amount, "autre")}`;

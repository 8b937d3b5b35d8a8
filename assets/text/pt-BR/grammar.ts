// Portuguese says "você". A lobby is a "sala", its host the "anfitrião" and its card a "cartão".
// Both nouns for a game's file, "nível" and "mapa", are masculine, and the sentences around them count on it.
import type { Facts } from "../../../shared/files/format.ts";

export const number = (amount: number): string => amount.toLocaleString("pt-BR");

/** Zero takes the plural, as people say it. */
export const plural = (amount: number, one: string, many = `${one}s`): string => (amount === 1 ? one : many);

export const count = (amount: Facts[string] | undefined, one: string, many?: string): string =>
  `${number(Number(amount))} ${plural(Number(amount), one, many)}`;

export const ordinal = (place: number): string => `${place}º`;

export const others = (amount: number): string => `e mais ${number(amount)}`;

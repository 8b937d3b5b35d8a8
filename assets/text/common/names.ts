import { FORGOTTEN_ID, type Player } from "../../../shared/games/players.ts";

const LONGEST = 14;

/** A name cut short enough to sit in a sentence, and kept from reordering it if it reads right to left. */
export function inSentence(name: string): string {
  const signs = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  return `\u2068${signs.length > LONGEST ? `${signs.slice(0, LONGEST - 1).join("")}…` : name}\u2069`;
}

export type NamedPlayer = NonNullable<Player>;

/** Which seat of a shared device has this for want of a nickname, if any. */
export function unnamedSeat(name: string): number | null {
  const number = /^Player (\d)$/.exec(name)?.[1];
  return number ? Number(number) - 1 : null;
}

/** Puts a language's own words for the English ones that the server stores in place of a name. */
export function renamed(
  { id, name, isNickname }: NamedPlayer,
  forgottenName: string,
  sharedSeatName: (index: number) => string,
): string {
  const seat = isNickname ? unnamedSeat(name) : null;
  if (seat !== null) return sharedSeatName(seat);
  // A forgotten author's id has more around it, to keep their maps together.
  return id.includes(FORGOTTEN_ID) ? forgottenName : name;
}

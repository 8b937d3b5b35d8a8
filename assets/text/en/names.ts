import type { NamedPlayer } from "../common/names.ts";

/** Someone at a shared device who has typed no nickname. */
export const sharedSeatName = (index: number): string => `Player ${index + 1}`;

/** Takes the place of a person's name. */
export const forgottenName = "Someone";

/** A roster or a library stores the two names above in English, and a translation replaces them here. */
export const playerName = ({ name }: NamedPlayer): string => name;

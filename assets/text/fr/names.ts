import { type NamedSitter, renamed } from "../kit/names.ts";

export { inSentence } from "../kit/names.ts";

export const sharedSeatName = (index: number): string => `Joueur ${index + 1}`;
export const forgottenName = "Quelqu’un";
export const sitterName = (sitter: NamedSitter): string => renamed(sitter, forgottenName, sharedSeatName);

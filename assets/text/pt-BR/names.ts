import { type NamedSitter, renamed } from "../kit/names.ts";

export { inSentence } from "../kit/names.ts";

export const sharedSeatName = (index: number): string => `Jogador ${index + 1}`;
export const forgottenName = "Alguém";
export const sitterName = (sitter: NamedSitter): string => renamed(sitter, forgottenName, sharedSeatName);

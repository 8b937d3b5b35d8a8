import { type NamedPlayer, renamed } from "../common/names.ts";

export const sharedSeatName = (index: number): string => `Joueur ${index + 1}`;
export const forgottenName = "Quelqu’un";
export const playerName = (player: NamedPlayer): string => renamed(player, forgottenName, sharedSeatName);

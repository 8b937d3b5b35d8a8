import { type NamedPlayer, renamed } from "../common/names.ts";

export const sharedSeatName = (index: number): string => `Jogador ${index + 1}`;
export const forgottenName = "Alguém";
export const playerName = (player: NamedPlayer): string => renamed(player, forgottenName, sharedSeatName);

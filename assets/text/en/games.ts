import type { AttachedFile } from "../../../shared/game-night/state.ts";
import type { GameText } from "../../../shared/games/text.ts";

const COMPUTER_NAMES = (
  "Barley Rye Spelt Millet Oat Bran Emmer Sheaf Chaff Grist Hopper Quern Flail Sickle Thresher " +
  "Bushel Peck Sieve Cog Sail Vane Crumb Crust Leaven Kernel"
).split(" ");

/** What a computer player is called, wherever it is shown. */
export function computerName(seat: number): string {
  return `Sir ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;
}

/** Untrusted text. */
export function fileTitle({ name }: AttachedFile, game: GameText): string {
  return name || `a pasted ${game.file?.noun}`;
}

/** For the results of a game that was made with the kit. */
export const kitText = {
  won: "Victory!",
  lost: "Defeat",
  winner: "winner",
  points: (score: number): string => `${score} ${score === 1 ? "point" : "points"}`,
};

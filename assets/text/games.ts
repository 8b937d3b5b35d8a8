import type { GameId } from "../../shared/games/offers.ts";
import type { TableFile } from "../../shared/matches/table.ts";
import { arcadeGameText } from "./arcade-game.ts";
import { chaseGameText } from "./chase-game.ts";
import { crestsGameText } from "./crests-game.ts";
import type { GameText } from "./game-text.ts";
import { mazeGameText } from "./maze.ts";
import { snakeGameText } from "./snake.ts";

export const gameText: Readonly<Record<GameId, GameText>> = {
  maze: mazeGameText,
  snake: snakeGameText,
  chase: chaseGameText,
  crests: crestsGameText,
  arcade: arcadeGameText,
};

const COMPUTER_NAMES = (
  "Barley Rye Spelt Millet Oat Bran Emmer Sheaf Chaff Grist Hopper Quern Flail Sickle Thresher " +
  "Bushel Peck Sieve Cog Sail Vane Crumb Crust Leaven Kernel"
).split(" ");

/** What a computer player is called, wherever it is shown. */
export function computerName(seat: number): string {
  return `Sir ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;
}

/** Untrusted text. */
export function fileTitle({ gameId, name }: TableFile): string {
  return name || `a pasted ${gameText[gameId].file?.noun}`;
}

export function describeFile({ gameId, facts }: TableFile): string {
  return gameText[gameId].file?.describe(facts) ?? "";
}

import type * as en from "../games.ts";
import { arcadeGameText } from "./arcade-game.ts";
import { chaseGameText } from "./chase-game.ts";
import { crestsGameText } from "./crests-game.ts";
import { agree } from "./grammar.ts";
import { mazeGameText } from "./maze.ts";
import { snakeGameText } from "./snake.ts";

export const gameText: typeof en.gameText = {
  maze: mazeGameText,
  snake: snakeGameText,
  chase: chaseGameText,
  crests: crestsGameText,
  arcade: arcadeGameText,
};

const COMPUTER_NAMES = (
  "Orge Seigle Froment Millet Avoine Son Épi Gerbe Paille Gruau Trémie Meule Fléau Faucille Sarrasin " +
  "Boisseau Picotin Crible Rouet Aile Pivot Miette Croûton Levain Germe"
).split(" ");

export const computerName: typeof en.computerName = (seat) =>
  `Sire ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;

export const fileTitle: typeof en.fileTitle = ({ gameId, name }) => {
  const noun = gameText[gameId].file?.noun ?? "";
  return name || `${noun} ${agree(noun, "collé", "collée")}`;
};

export const describeFile: typeof en.describeFile = ({ gameId, facts }) =>
  gameText[gameId].file?.describe(facts) ?? "";

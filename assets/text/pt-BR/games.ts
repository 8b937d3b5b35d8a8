import type * as en from "../games.ts";
import { arcadeGameText } from "./arcade-game.ts";
import { chaseGameText } from "./chase-game.ts";
import { crestsGameText } from "./crests-game.ts";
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
  "Cevada Trigo Milho Aveia Centeio Farelo Espiga Feixe Palha Fubá Funil Pilão Mangual Foice Sabugo " +
  "Alqueire Balaio Crivo Eixo Vela Catavento Migalha Casca Fermento Gérmen"
).split(" ");

export const computerName: typeof en.computerName = (seat) =>
  `Dom ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;

export const fileTitle: typeof en.fileTitle = ({ gameId, name }) =>
  name || `um ${gameText[gameId].file?.noun} colado`;

export const describeFile: typeof en.describeFile = ({ gameId, facts }) =>
  gameText[gameId].file?.describe(facts) ?? "";

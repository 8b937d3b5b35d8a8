import type * as en from "../en/games.ts";
import { agree } from "./grammar.ts";

const COMPUTER_NAMES = (
  "Orge Seigle Froment Millet Avoine Son Épi Gerbe Paille Gruau Trémie Meule Fléau Faucille Sarrasin " +
  "Boisseau Picotin Crible Rouet Aile Pivot Miette Croûton Levain Germe"
).split(" ");

export const computerName: typeof en.computerName = (seat) =>
  `Sire ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;

export const fileTitle: typeof en.fileTitle = ({ name }, game) => {
  const noun = game.file?.noun ?? "";
  return name || `${noun} ${agree(noun, "collé", "collée")}`;
};

export const kitText = {
  won: "Victoire !",
  lost: "Défaite",
  winner: "victoire",
  points: (score: number): string => `${score} ${Math.abs(score) < 2 ? "point" : "points"}`,
};

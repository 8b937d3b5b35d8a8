import type * as en from "../en/games.ts";

const COMPUTER_NAMES = (
  "Cevada Trigo Milho Aveia Centeio Farelo Espiga Feixe Palha Fubá Funil Pilão Mangual Foice Sabugo " +
  "Alqueire Balaio Crivo Eixo Vela Catavento Migalha Casca Fermento Gérmen"
).split(" ");

export const computerName: typeof en.computerName = (seat) =>
  `Dom ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;

export const fileTitle: typeof en.fileTitle = ({ name }, game) => name || `um ${game.file?.noun} colado`;

export const kitText = {
  won: "Vitória!",
  lost: "Derrota",
  winner: "venceu",
  points: (score: number): string => `${score} ${score === 1 ? "ponto" : "pontos"}`,
};

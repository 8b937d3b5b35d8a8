import type { LevelId } from "../../../games/chase/rules/levels/granary.ts";
import { type Personality, personalityOf } from "../../../games/chase/rules/targets.ts";
import type * as en from "../chase-game.ts";
import { EXAMPLE_LEVEL } from "../kit/examples.ts";
import type { Translated } from "../kit/translated.ts";
import { count } from "./grammar.ts";

export { count };

const GHOST_NAMES: Readonly<Record<Personality, string>> = {
  hunter: "Estopa",
  ambusher: "Peneira",
  flanker: "Caruncho",
  shy: "Bolor",
};

const LEVEL_NAMES: Readonly<Record<LevelId, string>> = {
  "threshing-floor": "O Terreiro",
  "apple-loft": "O Paiol de Maçãs",
  millstones: "As Mós",
  "cheese-cellar": "O Porão dos Queijos",
  "sack-hoist": "O Guincho de Sacos",
  "haunted-attic": "O Sótão Assombrado",
};

export const ghostName: typeof en.ghostName = (ghostIndex) => GHOST_NAMES[personalityOf(ghostIndex)];
export const levelName: typeof en.levelName = (id) => (id === null ? "Seu nível" : LEVEL_NAMES[id]);

export const levelProblems: typeof en.levelProblems = {
  empty: () => "O nível está vazio. Desenhe um labirinto, com uma linha por fileira.",
  "too-wide": (columns, limit) => `O nível tem ${columns} colunas, e o limite é ${limit}.`,
  "too-tall": (rows, limit) => `O nível tem ${rows} fileiras, e o limite é ${limit}.`,
  tab: () => "Uma tabulação não tem largura fixa. Use espaços.",
  "unknown-character": (character, format) =>
    `Caractere ${character} desconhecido. Use ${format === "ESIR" ? "# o + P F" : "% . o P G"} ou um espaço.`,
  "play-only-character": (character) =>
    `O caractere ${character} só aparece durante o jogo. Use P para o início do jogador e F para o de um fantasma.`,
  "mixed-formats": (character, its, ours) =>
    `O caractere ${character} é do formato ${its}, mas este nível está no formato ${ours}. Use só um.`,
  "capture-layout": () =>
    "Este é um mapa de captura de Berkeley, para duas equipes, que não se joga aqui. Para virar um nível, troque um dos algarismos por P.",
  "no-start": () => "O nível não tem início. Ponha um P onde o jogador começa.",
  "extra-start": (line, column) =>
    `Mais de um início: já há um P na linha ${line}, coluna ${column}. Deixe só um.`,
  "too-many-ghosts": (ghosts, limit) => `O nível tem ${ghosts} inícios de fantasma, e o limite é ${limit}.`,
  "no-food": (character) => `O nível não tem grãos. Adicione pelo menos um “${character}”.`,
  "unreachable-food": (total) =>
    `Não dá para chegar a este grão a partir do início${total === "1" ? "" : ` (${count(total, "grão")} no total)`}. Abra um caminho, ou remova-o.`,
};

export const chaseGameText: Translated<typeof en.chaseGameText> = {
  name: "Celeiro Sombrio",
  tagline: "Coma todos os grãos e fuja dos fantasmas de saco de farinha.",
  options: {
    mode: {
      label: "Modo",
      choices: {
        arcade: { name: "Cooperativo", hint: "Até quatro ratos limpam o celeiro juntos." },
        versus: { name: "Versus", hint: "Cada um tem sua vez de rato, e os outros guiam os fantasmas." },
        puzzle: { name: "Enigma", hint: "Solo. Os fantasmas andam quando você anda, e dá para desfazer." },
      },
    },
    ghosts: {
      label: "Fantasmas",
      choices: {
        cunning: { name: "Astutos", hint: "Quatro jeitos: um caça, um embosca, um cerca, um é tímido." },
        random: { name: "Errantes", hint: "Vagam por onde bem entendem." },
        aggressive: { name: "Ferozes", hint: "Vêm pelo caminho mais curto, sem dar trégua." },
        fleeing: { name: "Fujões", hint: "Ficam longe, mas encostar em um ainda custa uma vida." },
      },
    },
    partners: {
      label: "Ratos robôs",
      choices: {
        none: { name: "Nenhum", hint: "Só pessoas jogam." },
        one: { name: "Um", hint: "Um parceiro entra, se houver vaga." },
        fill: { name: "Completar", hint: "Completam a equipe até quatro." },
      },
    },
  },
  headline({ outcome, facts = {} }) {
    if (outcome === "ranked") return null;
    if (outcome === "won")
      return `Não sobrou um grão${facts.turns === undefined ? "" : `, em ${count(facts.turns, "turno")}`}!`;
    if (facts.levels === 1) return `Os fantasmas vencem, faltando ${count(facts.foodLeft, "grão")}`;
    return `Os fantasmas vencem no nível ${facts.level} de ${facts.levels}`;
  },
  standing: ({ score = 0 }) => count(score, "ponto"),
  file: {
    noun: "nível",
    isGrid: true,
    help: "Uma linha por fileira. ESIR: # parede, o grão, + lampião, P início, F fantasma. Berkeley: % parede, . grão, o lampião, P início, G fantasma.",
    example: EXAMPLE_LEVEL,
    describe: ({ columns, rows, food, powerUps, ghosts }) =>
      `${columns} × ${rows}, com ${count(food, "grão")}, ${count(powerUps, "lampião", "lampiões")} e ${count(ghosts, "fantasma")}`,
  },
  progress: ({ level, levels, score, turns }) =>
    `${levels === 1 ? "" : `Nível ${level} de ${levels}, `}${count(score, "ponto")} após ${count(turns, "turno")}`,
};

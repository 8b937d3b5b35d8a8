import { inSentence, type Translated } from "moulin/game/text";
import { count } from "moulin/game/text/pt-BR";
import type { LevelId } from "../../rules/levels/granary.ts";
import { type Personality, personalityOf } from "../../rules/targets.ts";
import type * as en from "../en/view.ts";

const grainLeft = (grains: number): string => count(grains, "grão restante", "grãos restantes");

export const chaseText: Translated<typeof en.chaseText> = {
  stage: "O celeiro",
  scores: "Placar",
  timeLeft: "Tempo restante",
  level: (level, levels) => `Nível ${level}/${levels}`,
  round: (round, rounds) => `Rodada ${round}/${rounds}`,
  turn: (turn) => `Turno ${turn}`,
  lives: (lives) => count(lives, "vida"),
  grainLeft,
  lanternSeconds: (seconds) => `O lampião dura mais ${count(seconds, "segundo")}.`,
  lanternTurns: (turns) => `O lampião dura mais ${count(turns, "turno")}.`,
  gain: (points) => `+${points}`,
  extraLife: "+1 vida",
  ready: "Prepare-se!",
  endings: { caught: "Pego!", cleared: "Não sobrou um grão!", timeUp: "Acabou o tempo!" },
  goal: { arcade: "Coma todos os grãos!", versus: "Coma grãos e fuja dos fantasmas." },
  lanternTip: "Acenda um lampião para pegá-los.",
  youAreMouse: "Você é o rato!",
  youAreSpook: (spook) => `Você é ${spook}!`,
  catchMouse: (name) => `Guie este fantasma para pegar ${inSentence(name)}`,
  isMouse: (name) => `${inSentence(name)} é o rato`,
  spareCatch: (spook) => `Sem pontos: ninguém guia ${spook}.`,
  lanternLit: { title: "Fuja!", detail: "Com o lampião aceso, o rato pega você." },
  shielded: { title: "Ainda não!", detail: "O rato está protegido por um instante." },
  outOfLives: "Suas vidas acabaram.",
  spectating: "Você está assistindo.",
  controls: {
    keyboard: "Setas ou WASD para mover",
    touch: "Deslize ou arraste para mover",
    gamepad: "Analógico ou direcional para mover",
  },
  puzzle: {
    goal: "Coma tudo. Você anda, eles andam.",
    controls: {
      keyboard: "Setas ou WASD para andar",
      touch: "Deslize para andar, segure para correr",
      gamepad: "Direcional anda, A espera, B desfaz",
    },
    undo: "Desfazer",
    wait: "Esperar",
    restart: "Reiniciar",
    giveUp: "Desistir",
    reallyGiveUp: {
      title: "Desistir deste enigma?",
      warning:
        "A partida termina aqui, e o jogo salvo é apagado. Em vez disso, você pode desfazer ou reiniciar o nível.",
      yes: "Desistir",
    },
    keys: { undo: "U", wait: "Espaço", restart: "R" },
    caughtBy: (spook) => `${spook} pegou você!`,
    summary: (level, turn, score, grains) =>
      `${level}, turno ${turn}: ${count(score, "ponto")}, ${grainLeft(grains)}.`,
    saves: { saved: "Salvo", saving: "Salvando", failed: "Não salvo" },
  },
};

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

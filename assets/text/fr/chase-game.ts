import type { LevelId } from "../../../games/chase/rules/levels/granary.ts";
import { type Personality, personalityOf } from "../../../games/chase/rules/targets.ts";
import type * as en from "../chase-game.ts";
import { EXAMPLE_LEVEL } from "../kit/examples.ts";
import type { Translated } from "../kit/translated.ts";
import { count } from "./grammar.ts";

export { count };

const GHOST_NAMES: Readonly<Record<Personality, string>> = {
  hunter: "Jute",
  ambusher: "Tamis",
  flanker: "Charançon",
  shy: "Mildiou",
};

const LEVEL_NAMES: Readonly<Record<LevelId, string>> = {
  "threshing-floor": "L’Aire de battage",
  "apple-loft": "Le Fruitier",
  millstones: "Les Meules",
  "cheese-cellar": "La Cave à fromages",
  "sack-hoist": "Le Monte-sacs",
  "haunted-attic": "Les Combles hantés",
};

export const ghostName: typeof en.ghostName = (ghostIndex) => GHOST_NAMES[personalityOf(ghostIndex)];
export const levelName: typeof en.levelName = (id) => (id === null ? "Ton niveau" : LEVEL_NAMES[id]);

export const levelProblems: typeof en.levelProblems = {
  empty: () => "Le niveau est vide. Dessine un labyrinthe, une ligne par rangée.",
  "too-wide": (columns, limit) => `Le niveau a ${columns} colonnes, et la limite est de ${limit}.`,
  "too-tall": (rows, limit) => `Le niveau a ${rows} rangées, et la limite est de ${limit}.`,
  tab: () => "Une tabulation n’a pas de largeur fixe. Utilise des espaces.",
  "unknown-character": (character, format) =>
    `Caractère ${character} inconnu. Utilise ${format === "ESIR" ? "# o + P F" : "% . o P G"} ou une espace.`,
  "play-only-character": (character) =>
    `Le caractère ${character} n’apparaît qu’en cours de jeu. Utilise P pour le départ du joueur, et F pour celui d’un spectre.`,
  "mixed-formats": (character, its, ours) =>
    `Le caractère ${character} appartient au format ${its}, mais ce niveau est au format ${ours}. N’en garde qu’un.`,
  "capture-layout": () =>
    "C’est un plan de capture de Berkeley, pour deux équipes, qui ne se joue pas ici. Pour en faire un niveau, remplace un de ses chiffres par P.",
  "no-start": () => "Le niveau n’a pas de départ. Mets un P là où le joueur commence.",
  "extra-start": (line, column) =>
    `Plusieurs départs : il y a déjà un P ligne ${line}, colonne ${column}. N’en garde qu’un.`,
  "too-many-ghosts": (ghosts, limit) =>
    `Le niveau a ${ghosts} départs de spectres, et la limite est de ${limit}.`,
  "no-food": (character) => `Le niveau n’a pas de grain. Ajoute au moins un « ${character} ».`,
  "unreachable-food": (total) =>
    `Ce grain est inaccessible depuis le départ${total === "1" ? "" : ` (${count(total, "grain")} en tout)`}. Ouvre un passage, ou retire-le.`,
};

export const chaseGameText: Translated<typeof en.chaseGameText> = {
  name: "Grenier hanté",
  tagline: "Mange tout le grain, et évite les spectres en sac de farine.",
  options: {
    mode: {
      label: "Mode",
      choices: {
        arcade: { name: "Coop", hint: "Jusqu’à quatre souris vident le grenier ensemble." },
        versus: { name: "Versus", hint: "Chacun son tour joue la souris, les autres mènent les spectres." },
        puzzle: { name: "Casse-tête", hint: "En solo. Les spectres bougent avec toi, et tu peux annuler." },
      },
    },
    ghosts: {
      label: "Spectres",
      choices: {
        cunning: {
          name: "Rusés",
          hint: "Quatre caractères : l’un traque, l’un guette, l’un contourne, l’un hésite.",
        },
        random: { name: "Errants", hint: "Ils vont où bon leur semble." },
        aggressive: { name: "Féroces", hint: "Ils foncent sur toi par le plus court chemin, sans répit." },
        fleeing: { name: "Fuyards", hint: "Ils t’évitent, mais en toucher un coûte quand même une vie." },
      },
    },
    partners: {
      label: "Souris de l’ordi",
      choices: {
        none: { name: "Aucune", hint: "Seuls des humains jouent." },
        one: { name: "Une", hint: "Une alliée te rejoint, s’il reste une place." },
        fill: { name: "Compléter", hint: "Elles portent l’équipe à quatre." },
      },
    },
  },
  headline({ outcome, facts = {} }) {
    if (outcome === "ranked") return null;
    if (outcome === "won")
      return `Tout est mangé${facts.turns === undefined ? "" : `, en ${count(facts.turns, "tour")}`} !`;
    if (facts.levels === 1) return `Les spectres gagnent, à ${count(facts.foodLeft, "grain")} près`;
    return `Les spectres gagnent au niveau ${facts.level} sur ${facts.levels}`;
  },
  standing: ({ score = 0 }) => count(score, "point"),
  file: {
    noun: "niveau",
    isGrid: true,
    help: "Une ligne par rangée. ESIR : # mur, o grain, + lanterne, P départ, F spectre. Berkeley : % mur, . grain, o lanterne, P départ, G spectre.",
    example: EXAMPLE_LEVEL,
    describe: ({ columns, rows, food, powerUps, ghosts }) =>
      `${columns} × ${rows}, avec ${count(food, "grain")}, ${count(powerUps, "lanterne")} et ${count(ghosts, "spectre")}`,
  },
  progress: ({ level, levels, score, turns }) =>
    `${levels === 1 ? "" : `Niveau ${level} sur ${levels}, `}${count(score, "point")} après ${count(turns, "tour")}`,
};

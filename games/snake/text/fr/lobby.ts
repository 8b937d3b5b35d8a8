import type { Translated } from "moulin/game/text";
import { count } from "moulin/game/text/fr";
import type * as en from "../en/lobby.ts";

export const gameText: Translated<typeof en.gameText> = {
  name: "Serpent du verger",
  tagline: "Mange des pommes et grandis. Le classique en solo, ou trois manches jusqu’à huit.",
  options: {
    speed: {
      label: "Vitesse",
      choices: {
        slow: { name: "Lente", hint: "Le temps de réfléchir." },
        normal: { name: "Normale", hint: "Une bonne allure." },
        fast: { name: "Rapide", hint: "Dix cases par seconde." },
      },
    },
    edges: {
      label: "Bords",
      choices: {
        wrap: { name: "Ouverts", hint: "Sors d’un côté, reviens de l’autre." },
        walls: { name: "Murs", hint: "Le bord est aussi mortel qu’un serpent." },
      },
    },
    computers: {
      label: "Serpents de l’ordi",
      choices: {
        none: { name: "Aucun", hint: "Seuls des humains jouent. En solo, c’est le classique." },
        one: { name: "Un", hint: "Il te rejoint, s’il reste une place. En solo, c’est un duel." },
        fill: { name: "Un peu", hint: "Ils portent le groupe à quatre." },
        crowd: { name: "La foule", hint: "Ils prennent toutes les places libres, jusqu’à huit." },
      },
    },
    skill: {
      label: "Leur niveau",
      choices: {
        gentle: { name: "Gentils", hint: "Ils rêvassent, et s’emmêlent tout seuls." },
        cunning: { name: "Rusés", hint: "Ils anticipent, et arrivent aux pommes avant toi." },
      },
    },
  },
  headline({ outcome, facts }) {
    if (outcome === "ranked") return null;
    if (outcome === "won") return "Le serpent remplit tout le verger !";
    return `${facts?.ending === "starved" ? "Mort de faim" : "Collision"} après ${count(facts?.apples, "pomme")}`;
  },
  standing: ({ score = 0 }) => count(score, "point"),
};

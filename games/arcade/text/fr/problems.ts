import type * as en from "../en/problems.ts";

const TYPES: Readonly<Record<string, string>> = {
  number: "un nombre",
  string: "un texte entre guillemets droits",
  array: "une liste entre [ ]",
  object: "un objet entre { }",
};

const EXPECTED: Readonly<Record<string, (found: string) => string>> = {
  key: (found) => `Il faut une clé entre guillemets droits, et non ${found}.`,
  colon: (found) => `Mets un deux-points entre la clé et ${found}.`,
  comma: (found) =>
    `Il manque une virgule avant ${found}, ou un crochet ou une accolade plus haut reste à fermer.`,
  bracket: (found) => `Ce ${found} ne correspond pas au crochet ou à l’accolade en cours, à fermer d’abord.`,
  value: (found) => `Il faut une valeur, et non ${found}.`,
};

function suggesting(cause: string, meant: string, otherwise: string): string {
  return meant ? `${cause} ; voulais-tu dire ${meant} ?` : `${cause}. ${otherwise}`;
}

export const mapProblems: typeof en.mapProblems = {
  empty: () => "La carte est vide.",
  "not-a-map": () => "Ce n’est pas une carte. Une carte est en JSON, et commence par {.",
  "too-deep": (limit) => `Il y a plus de ${limit} niveaux d’imbrication.`,
  "too-many-values": (limit) => `La carte dépasse la limite de ${limit} valeurs.`,
  expected: (what, found) => EXPECTED[what]?.(found) ?? found,
  "stray-text": (found) =>
    `${found} n’est pas du JSON. Mets les clés et les textes entre guillemets droits, ou retire-le.`,
  "wrong-quotes": () => 'Le JSON demande des guillemets droits, comme "ceci".',
  "open-text": () => "Ce texte n’a pas de guillemet fermant sur sa ligne.",
  "open-comment": () => "Ce commentaire n’est jamais fermé. Termine-le par */.",
  "bad-escape": () => "Ce texte contient une tabulation ou un antislash isolé. Un antislash s’écrit \\\\.",
  "bad-number": (found) => `${found} n’est pas un nombre complet.`,
  "cut-short": () => "La carte s’arrête avant que tout soit refermé. En manque-t-il la fin ?",
  "after-the-end": (found) => `La carte est finie avant ${found}. Cherche un } en trop ou un { manquant.`,
  "newer-version": (version, ours) =>
    `cette carte est en version ${version}, et ce Moulin lit la version ${ours}. Mets Moulin à jour pour y jouer.`,
  missing: (misspelt) =>
    misspelt ? `cette clé manque ; ${misspelt} est-il une faute de frappe ?` : "cette clé manque. Ajoute-la.",
  "wrong-type": (type, found) => `il faut ${TYPES[type] ?? type}, et non ${found}.`,
  "unknown-word": (found, meant, choices) =>
    suggesting(`${found} est inconnu`, meant, `Choisis parmi ${choices}.`),
  "unknown-color": (found, meant) =>
    suggesting(`${found} n’est pas une couleur`, meant, 'Utilise un nom anglais comme "red", ou "#rrggbb".'),
  "unknown-input": (found, meant) =>
    suggesting(
      `${found} n’est pas une touche`,
      meant,
      'Utilise une lettre, un chiffre, "space", "Return", "Up", "Down", "Left" ou "Right".',
    ),
  "unknown-actor": (found, meant, choices) =>
    suggesting(`aucun acteur ne s’appelle ${found}`, meant, `Les acteurs sont ${choices}.`),
  "out-of-range": (found, least, most) =>
    `${found} est hors limites. Utilise un nombre de ${least} à ${most}.`,
  "not-whole": (found) => `${found} n’est pas un nombre entier.`,
  "too-long": (length, limit) => `ce texte a ${length} caractères, et la limite est de ${limit}.`,
  blank: () => "c’est vide. Écris un nom.",
  "empty-list": () => "cette liste est vide. Mets-y au moins un élément.",
  "too-many": (length, limit) => `cette liste a ${length} éléments, et la limite est de ${limit}.`,
  "too-many-positions": (limit) =>
    `avec celles-ci, la carte dépasse sa limite de ${limit} positions en tout.`,
  "too-many-keys": (limit) => `c’est une touche de trop. Une carte peut en utiliser ${limit} différentes.`,
  "same-name": (name, first) => `${name} est déjà le nom de actors[${first}]. Choisis-en un autre.`,
  "no-axis": () => 'cette règle ne teste rien. Donne-lui "x_pos" et "x_cond", ou "y_pos" et "y_cond".',
  "needs-collision": () =>
    '"remove_actor" retire le second acteur d’une collision ; voulais-tu dire "remove_self" ?',
  "needs-actor": (name) =>
    `${name} agit sur un acteur, et une règle de score n’en a pas. Mets-le dans une autre règle.`,
  "unknown-key": (meant) =>
    meant
      ? `cette clé est inconnue ; voulais-tu dire ${meant} ?`
      : "cette clé est inconnue, et sera ignorée.",
  "duplicate-key": (line) => `cette clé figure aussi à la ligne ${line}. C’est la dernière qui compte.`,
  more: (count) => `Et ${count || "beaucoup"} de plus à partir d’ici.`,
};

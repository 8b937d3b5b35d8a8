import type { ProblemSentences } from "moulin/game";
import type { MapProblemCode } from "../../rules/format/finding.ts";

const TYPES: Readonly<Record<string, string>> = {
  number: "a number",
  string: "text in double quotes",
  array: "a list in [ ]",
  object: "an object in { }",
};

const EXPECTED: Readonly<Record<string, (found: string) => string>> = {
  key: (found) => `Expected a key in double quotes, but found ${found}.`,
  colon: (found) => `Put a colon between the key and ${found}.`,
  comma: (found) => `A comma is missing before ${found}, or a bracket above is not closed.`,
  bracket: (found) => `This ${found} does not match the bracket that is open. Close that one first.`,
  value: (found) => `Expected a value, but found ${found}.`,
};

function suggesting(cause: string, meant: string, otherwise: string): string {
  return meant ? `${cause}; did you mean ${meant}?` : `${cause}. ${otherwise}`;
}

// Those with a path follow it and a colon, so they start in lower case.
export const mapProblems: ProblemSentences<MapProblemCode> = {
  empty: () => "The map is empty.",
  "not-a-map": () => "This is not a map. A map is JSON, and starts with {.",
  "too-deep": (limit) => `Brackets are nested more than ${limit} deep.`,
  "too-many-values": (limit) => `The map holds more than ${limit} values, which is the limit.`,
  expected: (what, found) => EXPECTED[what]?.(found) ?? found,
  "stray-text": (found) => `${found} is not JSON. Put keys and text in double quotes, or remove it.`,
  "wrong-quotes": () => 'JSON needs straight double quotes, like "this".',
  "open-text": () => "This text has no closing quote on its line.",
  "open-comment": () => "This comment is never closed. End it with */.",
  "bad-escape": () => "This text holds a tab or a stray backslash. Write a backslash as \\\\.",
  "bad-number": (found) => `${found} is not a complete number.`,
  "cut-short": () => "The map stops before its brackets are closed. Is its end missing?",
  "after-the-end": (found) => `The map has ended before ${found}. Look for an extra } or a missing {.`,
  "newer-version": (version, ours) =>
    `this map is version ${version}, and this Moulin reads version ${ours}. Update Moulin to play it.`,
  missing: (misspelt) =>
    misspelt ? `this is missing; is ${misspelt} a misspelling of it?` : "this is missing. Add it.",
  "wrong-type": (type, found) => `expected ${TYPES[type] ?? type}, but found ${found}.`,
  "unknown-word": (found, meant, choices) =>
    suggesting(`${found} is unknown`, meant, `Use one of ${choices}.`),
  "unknown-color": (found, meant) =>
    suggesting(`${found} is not a colour`, meant, 'Use a name such as "red", or "#rrggbb".'),
  "unknown-input": (found, meant) =>
    suggesting(
      `${found} is not a key`,
      meant,
      'Use a letter, a digit, "space", "Return", "Up", "Down", "Left" or "Right".',
    ),
  "unknown-actor": (found, meant, choices) =>
    suggesting(`no actor is named ${found}`, meant, `The actors are ${choices}.`),
  "out-of-range": (found, least, most) => `${found} is out of range. Use a number from ${least} to ${most}.`,
  "not-whole": (found) => `${found} is not a whole number.`,
  "too-long": (length, limit) => `this text has ${length} characters, and the limit is ${limit}.`,
  blank: () => "this is blank. Write a name.",
  "empty-list": () => "this list is empty. Give it at least one entry.",
  "too-many": (length, limit) => `this list has ${length} entries, and the limit is ${limit}.`,
  "too-many-positions": (limit) => `these take the map past its limit of ${limit} positions in all.`,
  "too-many-keys": (limit) => `this is one key too many. A map may use ${limit} different keys.`,
  "same-name": (name, first) => `${name} is already the name of actors[${first}]. Choose another.`,
  "no-axis": () => 'this rule tests nothing. Give it "x_pos" and "x_cond", or "y_pos" and "y_cond".',
  "needs-collision": () =>
    '"remove_actor" removes the second actor of a collision; did you mean "remove_self"?',
  "needs-actor": (name) => `${name} acts on an actor, and a score rule has none. Move it to another rule.`,
  "unknown-key": (meant) =>
    meant ? `this key is unknown; did you mean ${meant}?` : "this key is unknown, and is ignored.",
  "duplicate-key": (line) => `this key is also on line ${line}. The last one counts.`,
  more: (count) => `And ${count || "many"} more from here on.`,
};

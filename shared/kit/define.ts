import { LANGUAGES } from "../language.ts";
import type {
  ActionHandlers,
  Definition,
  GameDefinition,
  OptionLists,
  RulesDefinition,
  Schemas,
} from "./definition.ts";
import { isImagePath } from "./listing.ts";

/** A mistake in a game, in words for its developer. */
export class GameError extends Error {
  override readonly name = "GameError";
}

const MAX_SEATS = 25;

type Check = readonly [isRight: (value: never) => boolean, expected: string];

const isFunction = (value: unknown): boolean => typeof value === "function";
const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isWhole = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const eachIs =
  (isRight: (value: never) => boolean) =>
  (value: unknown): boolean =>
    isObject(value) && Object.values(value).every((each) => isRight(each as never));
const isChoices = (list: unknown): boolean =>
  Array.isArray(list) &&
  list.length > 0 &&
  list.every((each) => typeof each === "string" || Number.isFinite(each));

const FUNCTION: Check = [isFunction, "a function"];
const HANDLERS: Check = [eachIs(isFunction), "an object of functions"];

const CHECKS: Readonly<Record<keyof GameDefinition | keyof RulesDefinition, Check>> = {
  id: [
    (id) => typeof id === "string" && /^[a-z][a-z0-9-]{0,23}$/.test(id),
    'up to 24 lower-case letters, digits and hyphens, such as "high-card"',
  ],
  name: [(name) => typeof name === "string" && /^\S.{0,39}$/u.test(name), "text of 1 to 40 characters"],
  version: [(version) => isWhole(version, 1, 1e9), "a whole number from 1"],
  seats: [
    (seats: Definition["seats"]) =>
      isObject(seats) && isWhole(seats.min, 1, MAX_SEATS) && isWhole(seats.max, seats.min, MAX_SEATS),
    `{ min, max }, whole numbers from 1 to ${MAX_SEATS} with min no more than max`,
  ],
  options: [eachIs(isChoices), "a list of choices for each option, such as { rounds: [3, 5] }"],
  text: [
    (text: object) =>
      eachIs(isObject)(text) &&
      Object.keys(text).every((key) => LANGUAGES.some((language) => language === key)),
    `an object for each language, out of ${LANGUAGES.join(", ")}`,
  ],
  cover: [
    (cover) =>
      typeof cover === "string"
        ? isImagePath(cover) || !/^.*\.\w+$/.test(cover)
        : Object(cover).pixels instanceof Uint8Array,
    "an emoji, the path of a PNG, SVG, WebP, JPEG or GIF image, a grid or a bitmap",
  ],
  ranking: [
    (list: string[]) => Array.isArray(list) && list.every((each) => ["wins", "score", "time"].includes(each)),
    'a list out of "wins", "score" and "time"',
  ],
  file: [
    (file: Definition["file"]) => isFunction(file?.check) && isWhole(file?.maxBytes, 1, 2 ** 20),
    "{ kind, maxBytes, check }",
  ],
  fileProblems: [eachIs(eachIs(isFunction)), "an object of functions for each language"],
  rules: [(rules: RulesDefinition["rules"]) => rules?.kind === "realtime", 'rules of the kind "realtime"'],
  setup: FUNCTION,
  actions: HANDLERS,
  payloads: [
    eachIs((schema: Schemas[string]) => isFunction(schema?.["~standard"]?.validate)),
    "a Standard Schema, such as zod's, for each action",
  ],
  timers: HANDLERS,
  view: FUNCTION,
  tick: FUNCTION,
  ticksPerSecond: [(rate) => isWhole(rate, 1, 60), "a whole number from 1 to 60"],
  computer: FUNCTION,
  onLeave: FUNCTION,
  awaySeconds: [(seconds) => isWhole(seconds, 1, 60), "a whole number from 1 to 60"],
  onReturn: FUNCTION,
  onJoin: FUNCTION,
  onStop: FUNCTION,
  team: [(team) => typeof team === "boolean", "true or false"],
  status: FUNCTION,
  picture: FUNCTION,
  forget: FUNCTION,
};

function problemsOf(game: Readonly<Record<string, unknown>>): string[] {
  const required = ["id", "name", "version", "seats", ...(game.rules ? [] : ["setup", "actions"])];
  const fields = Object.entries(CHECKS).flatMap(([field, [isRight, expected]]) => {
    if (game[field] === undefined)
      return required.includes(field) ? `${field} is missing. It must be ${expected}.` : [];
    return isRight(game[field] as never) ? [] : `${field} must be ${expected}.`;
  });
  const unknown = Object.keys(game).filter((field) => !Object.hasOwn(CHECKS, field));
  const unused = Object.keys(game.payloads ?? {}).filter(
    (name) => !Object.hasOwn(Object(game.actions), name),
  );
  const unknownOptions = Object.entries(game.text ?? {}).flatMap(([language, text]) =>
    Object.keys(text?.options ?? {})
      .filter((name) => !Object.hasOwn(Object(game.options), name))
      .map((name) => `text.${language}.options.${name} has no option of that name.`),
  );
  return [
    ...fields,
    ...unknownOptions,
    ...unknown.map(
      (field) => `There is no field "${field}". The fields are ${Object.keys(CHECKS).join(", ")}.`,
    ),
    ...unused.map((name) => `payloads.${name} has no action of that name.`),
    ...(game.ticksPerSecond && !game.tick ? ["ticksPerSecond needs a tick."] : []),
    ...["onJoin", "awaySeconds"]
      .filter((field) => game[field] && game.tick && !game.view)
      .map((field) => `${field} does not work in a predicted real-time game. Give it a view.`),
    ...(game.file && !Object.values(game.text ?? {}).some(({ file }) => file)
      ? ["file needs its words, in text.en.file."]
      : []),
  ];
}

/** Throws a `GameError` that names every mistake. */
export function checkDefinition(game: unknown): Definition {
  if (!isObject(game)) throw new GameError("game.ts must have `export default defineGame({ ... })`.");
  const problems = problemsOf(game as Record<string, unknown>);
  if (problems.length > 0) throw new GameError(problems.join("\n"));
  return game as Definition;
}

export function defineGame<
  State extends object,
  const Options extends OptionLists = Record<never, never>,
  View = State,
  Payloads extends Schemas = Record<never, never>,
  Actions extends ActionHandlers<State, Options, Payloads> = ActionHandlers<State, Options, Payloads>,
>(
  game: GameDefinition<State, Options, View, Payloads, Actions>,
): GameDefinition<State, Options, View, Payloads, Actions> {
  checkDefinition(game);
  return game;
}

export function defineRules<World, State, const Options extends OptionLists = Record<never, never>>(
  game: RulesDefinition<World, State, Options>,
): RulesDefinition<World, State, Options> {
  checkDefinition(game);
  return game;
}

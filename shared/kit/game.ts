import { type Action, type Art, type Game, HOST_MARK } from "../games/contract.ts";
import { type Definition, KIT_VERSION } from "./definition.ts";
import { rankingOf } from "./ending.ts";
import { frozenGame, type KitState } from "./engine.ts";
import { manifestOf } from "./listing.ts";
import { rulesFor } from "./rules.ts";

/** What `moulin build` writes beside a game's code, as moulin-game.json. */
export interface BuildInfo {
  readonly kit: number;
  /** A hash of all its files. */
  readonly build: string;
  /** A hash of game.js alone. A built-in game has none, since its version is enough. */
  readonly rulesHash?: string;
}

export const hasComputer = (game: Definition): boolean =>
  ("rules" in game ? game.rules.createComputer : game.computer) !== undefined;

/** A definition as a game like any of the built-in ones. */
export function gameOf(definition: Definition, { build = "", rulesHash }: Partial<BuildInfo> = {}): Game {
  const rules = "rules" in definition ? definition.rules : rulesFor(definition);
  const { forget, picture } = "rules" in definition ? {} : definition;
  return {
    ...manifestOf({ ...definition, cover: undefined, build, hasComputer: hasComputer(definition) }),
    picture: picture && ((state): Art => picture(frozenGame(state as KitState))),
    kit: { version: KIT_VERSION, rulesHash },
    file: definition.file,
    fileProblems: definition.fileProblems,
    ranking: rankingOf(definition),
    forget:
      forget &&
      (([name, ...payload]: Action, state: unknown): Action => {
        if (payload.length === 0) return [name];
        const kept = forget(name.replace(HOST_MARK, ""), payload[0], frozenGame(state as KitState));
        return [name, kept === undefined ? payload[0] : kept];
      }),
    rules: () => rules,
  };
}

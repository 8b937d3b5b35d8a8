// Loads the games that GAMES names.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve, sep } from "node:path";
import { GameRegistry, type Games, type InstalledGame } from "../../shared/games/registry.ts";
import { GameError } from "../../shared/kit/define.ts";
import { bundled } from "../paths.ts";
import type { Environment } from "../settings/env-file.ts";
import { readSetting } from "../settings/settings.ts";
import { type BuildFiles, INFO_FILE, installBuild } from "./install.ts";

/** A folder of that name, or else a package that is installed here or beside Moulin. */
function findBuild(name: string): string {
  const packages = [resolve("."), bundled()].flatMap(
    (from) => createRequire(join(from, "index.js")).resolve.paths("a-game") ?? [],
  );
  const project = [resolve(name), ...packages.map((folder) => join(folder, name))].find((path) =>
    existsSync(path),
  );
  if (project === undefined)
    throw new GameError("There is no such folder, and no such package is installed.");
  const build = [join(project, "dist"), project].find((folder) => existsSync(join(folder, INFO_FILE)));
  if (build === undefined)
    throw new GameError(`It has no dist/${INFO_FILE}. Run npm run build in the game's folder.`);
  return build;
}

function readBuild(folder: string): BuildFiles {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name.replaceAll(sep, "/"), readFileSync(join(folder, name))]));
}

/** A game that cannot be loaded is reported, and left out. */
export async function gamesOf(
  environment: Environment,
  builtIn: Games,
  report: (problem: string) => void,
): Promise<Games> {
  const games = new Map<string, InstalledGame & { readonly from?: string }>(
    builtIn.all.map((game) => [game.id, game]),
  );
  for (const name of readSetting(environment, "GAMES") ?? []) {
    try {
      const folder = findBuild(name);
      const game = await installBuild(readBuild(folder), folder);
      const first = games.get(game.id);
      if (first)
        throw new GameError(
          `Its id, "${game.id}", is already that of ${first.from ?? "a built-in game"}. Each game needs its own.`,
        );
      games.set(game.id, { ...game, from: name });
    } catch (error) {
      report(`GAMES: ${name} was not loaded. ${error instanceof Error ? error.message : error}`);
    }
  }
  return new GameRegistry([...games.values()]);
}

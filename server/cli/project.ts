// `moulin new` and `moulin build`.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { projectText as text } from "../../assets/text/terminal/project.ts";
import type { Games } from "../../shared/games/registry.ts";
import { Builder } from "../projects/build.ts";
import { type Template, writeProject } from "../projects/new.ts";
import { StartupError } from "../startup-error.ts";
import { Exit } from "./command.ts";

/** Our own errors and Vite's say it all. Any other was thrown by the game's code, and its trace says where. */
export function mistakeIn(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isPlain = error.name === "GameError" || "errors" in error || "code" in error;
  const lines = (isPlain ? error.message : (error.stack ?? "")).split("\n");
  return stripVTControlCharacters(
    lines
      .filter((line) => !/^\s+at /.test(line) || !/node:|node_modules|dist[/\\](server|kit)|data:/.test(line))
      .join("\n"),
  );
}

export function failWith(error: unknown): never {
  throw new StartupError(mistakeIn(error));
}

export async function runNew(folder: string, template: Template, builtIn: Games): Promise<Exit> {
  try {
    writeProject(resolve(folder), template, builtIn.ids);
  } catch (error) {
    failWith(error);
  }
  console.log(text.written(relative(".", folder)));
  return Exit.success;
}

export async function runBuild(folder = "."): Promise<Exit> {
  const root = resolve(folder);
  const { files, game, warnings } = await new Builder(root, false).build().catch(failWith);
  const dist = join(root, "dist");
  rmSync(dist, { recursive: true, force: true });
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(dist, name)), { recursive: true });
    writeFileSync(join(dist, name), bytes);
  }
  for (const warning of warnings) console.warn(warning);
  console.log(text.built(game.translations.en.name, root));
  return Exit.success;
}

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

export function withoutOurFrames(trace: string): string {
  return trace
    .split("\n")
    .filter((line) => !/^\s+at /.test(line) || !/node:|node_modules|dist[/\\](server|kit)|data:/.test(line))
    .join("\n");
}

/** Our own errors and Vite's say it all. Any other was thrown by the game's code, and its trace says where. */
export function mistakeIn(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isPlain = error.name === "GameError" || "errors" in error || "code" in error;
  return stripVTControlCharacters(withoutOurFrames(isPlain ? error.message : (error.stack ?? "")));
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

export async function runBuild(folder: string, builtIn: Games): Promise<Exit> {
  const root = resolve(folder);
  const { files, game, warnings } = await new Builder(root, builtIn.ids, false)
    .build()
    .catch(async (error: unknown) => {
      // Minified code cannot say which line threw, so the mistake is made again with a source map.
      process.setSourceMapsEnabled(true);
      await new Builder(root, builtIn.ids, true).build();
      throw error;
    })
    .catch(failWith);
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

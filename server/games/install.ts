// Makes a kit game one of the server's games.

import { randomUUID } from "node:crypto";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { palette } from "../../assets/art/palette.ts";
import { parseGrid } from "../../assets/paint/bitmap.ts";
import { toRgba } from "../../assets/paint/colours.ts";
import { kitGameText } from "../../assets/text/common/kit.ts";
import { WORDS } from "../../assets/text/words.ts";
import type { Art } from "../../shared/games/contract.ts";
import type { Games, InstalledGame } from "../../shared/games/registry.ts";
import { checkDefinition, GameError } from "../../shared/kit/define.ts";
import { type Definition, KIT_VERSION } from "../../shared/kit/definition.ts";
import { type BuildInfo, gameOf } from "../../shared/kit/game.ts";
import { isImagePath } from "../../shared/kit/listing.ts";
import { LANGUAGES, type Language } from "../../shared/language.ts";
import { listingOf } from "./listings.ts";

/** What `moulin build` writes, by each file's name. */
export type BuildFiles = ReadonlyMap<string, Uint8Array>;

export const INFO_FILE = "moulin-game.json";
export const RULES_FILE = "game.js";
/** Files in this folder are named by their content, and keep their address from one build to the next. */
export const LASTING = "lasting";

/** Null for an emoji, and for the path of an image. */
function artOf(cover: Definition["cover"] = ""): Art | null {
  if (typeof cover !== "string") return cover;
  if (isImagePath(cover) || !/\S\s+\S/.test(cover)) return null;
  const stranger = [...cover].find((ink) => !/[\s._]/.test(ink) && !(ink in palette));
  if (stranger) throw new GameError(`cover has "${stranger}", which is not one of the palette's characters.`);
  return parseGrid(cover);
}

function pngOf(art: Art): Uint8Array {
  const { width, height } = art;
  return PNG.sync.write(Object.assign(new PNG(), { width, height, data: Buffer.from(toRgba(art).buffer) }));
}

/** An image's name in a build. */
export const coverFileOf = (path: string): string => `cover${extname(path)}`;

function inEachLanguage<Value>(make: (language: Language) => Value): Record<Language, Value> {
  return Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) as Record<
    Language,
    Value
  >;
}

/** Throws a `GameError`. */
export function installKitGame(
  definition: Definition,
  info: Omit<BuildInfo, "kit">,
  built: BuildFiles = new Map(),
): InstalledGame {
  const files = new Map(built);
  const art = artOf(definition.cover);
  const given = art ? "art.png" : (definition.cover as string | undefined);
  const cover = given && isImagePath(given) ? coverFileOf(given) : given;
  if (cover && art) files.set(cover, pngOf(art));
  const listings = inEachLanguage((language) =>
    listingOf(definition, language, { build: info.build, rulesHash: info.rulesHash, cover }),
  );
  const translations = inEachLanguage((language) =>
    kitGameText(listings[language].text, WORDS[language].kitText),
  );
  return { ...gameOf(definition, info), translations, listings, files };
}

/** Node follows a source map only from a file. */
async function importMapped(code: string): Promise<{ default?: unknown }> {
  const file = join(tmpdir(), `moulin-${randomUUID()}.mjs`);
  await writeFile(file, code, { flag: "wx" });
  return import(/* @vite-ignore */ pathToFileURL(file).href).finally(() => rm(file));
}

/** Runs a build's rules, and checks what they export. From memory, so that building again changes nothing under a server. */
export async function importDefinition(code: string, folder = "."): Promise<Definition> {
  const named = `${code}\n//# sourceURL=${pathToFileURL(join(folder, RULES_FILE))}`;
  const module = await (code.includes("//# sourceMappingURL=data:")
    ? importMapped(code)
    : import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(named)}`));
  return checkDefinition(module.default);
}

/** `folder` names the build in stack traces, unless a source map does. */
export async function installBuild(files: BuildFiles, folder: string): Promise<InstalledGame> {
  const textOf = (name: string): string => new TextDecoder().decode(files.get(name));
  const info: BuildInfo = JSON.parse(textOf(INFO_FILE));
  if (info.kit !== KIT_VERSION)
    throw new GameError(
      `It was built for version ${info.kit} of the kit, and this Moulin has version ${KIT_VERSION}. Build it again with this Moulin.`,
    );
  const missing = [RULES_FILE, "view.js"].find((name) => !files.has(name));
  if (missing) throw new GameError(`Its build has no ${missing}. Build it again.`);
  const code = textOf(RULES_FILE);
  return { ...installKitGame(await importDefinition(code, folder), info, files), code };
}

/** What a thread needs to have a game. */
export type GameSource = Pick<InstalledGame, "id" | "code" | "kit">;

export const sourceOf = ({ id, code, kit }: InstalledGame): GameSource => ({ id, code, kit });

export async function gameFromSource(builtIn: Games, { id, code, kit }: GameSource): Promise<InstalledGame> {
  return code === undefined
    ? builtIn.get(id)
    : installKitGame(await importDefinition(code), { build: "", rulesHash: kit?.rulesHash });
}

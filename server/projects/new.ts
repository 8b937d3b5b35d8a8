import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { GameError } from "../../shared/kit/define.ts";
import { bundled } from "../paths.ts";

export const TEMPLATES = ["turns", "realtime"] as const;
export type Template = (typeof TEMPLATES)[number];

/** What a folder may hold and still count as empty. */
const IS_HARMLESS = /^(\.git|\.DS_Store|\.idea|\.vscode)$/;

/** "Château Wars 2" has the id `chateau-wars-2`. */
function idOf(folderName: string, takenIds: readonly string[]): string {
  const plain = folderName
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-+/, "");
  const isUsable = /^[a-z]/.test(plain) && !takenIds.includes(plain);
  return (isUsable ? plain : `my-${plain || "game"}`).slice(0, 24).replace(/-+$/, "");
}

function nameOf(folderName: string): string {
  const words = folderName
    .split(/[-_\s]+/)
    .filter(Boolean)
    .map((word) => word.replace(/^./u, (first) => first.toUpperCase()));
  return [...words.join(" ")].slice(0, 40).join("") || "My Game";
}

function edit(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/** Writes a game's project in this folder, named after it. Throws a `GameError`, and then has written nothing. */
export function writeProject(folder: string, template: Template, takenIds: readonly string[]): void {
  const isInUse =
    existsSync(folder) &&
    (!statSync(folder).isDirectory() || readdirSync(folder).some((name) => !IS_HARMLESS.test(name)));
  if (isInUse)
    throw new GameError(`${folder} already exists, and is not an empty folder. Choose another name.`);
  const [id, name] = [idOf(basename(folder), takenIds), nameOf(basename(folder))];
  const moulin = join(bundled(), "..");
  for (const part of ["common", template])
    cpSync(join(moulin, "templates", part), folder, { recursive: true });
  // npm leaves this file out of a package, so a template cannot have it.
  writeFileSync(join(folder, ".gitignore"), "node_modules\ndist\n");
  edit(join(folder, "game.ts"), (code) =>
    code.replace('"my-game"', `"${id}"`).replace('"My Game"', () => JSON.stringify(name)),
  );
  edit(join(folder, "README.md"), (text) => text.replace("My Game", () => name));
  edit(join(folder, "package.json"), (json) => {
    const manifest = JSON.parse(json);
    const devDependencies = { moulin: `file:${moulin}`, ...manifest.devDependencies };
    return `${JSON.stringify({ ...manifest, name: id, devDependencies }, null, 2)}\n`;
  });
}

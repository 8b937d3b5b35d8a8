// Builds a game's project: the rules as one module that runs anywhere, and the view for browsers.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { InstalledGame } from "../../shared/games/registry.ts";
import { GameError } from "../../shared/kit/define.ts";
import { type Definition, KIT_VERSION } from "../../shared/kit/definition.ts";
import type { BuildInfo } from "../../shared/kit/game.ts";
import { isImagePath } from "../../shared/kit/listing.ts";
import { startMatch } from "../../shared/kit/test-match.ts";
import {
  type BuildFiles,
  coverFileOf,
  INFO_FILE,
  importDefinition,
  installBuild,
  RULES_FILE,
} from "../games/install.ts";
import { type Bundle, type BundlePlan, bundle } from "./bundle.ts";
import { LastingPixi } from "./lasting-pixi.ts";
import { checkDeterminism, type Findings, scopeStyles } from "./plugins.ts";

export interface Build {
  readonly files: BuildFiles;
  readonly game: InstalledGame;
  readonly warnings: readonly string[];
}

const DEFAULT_EXPORTS = { game: "defineGame({ ... })", view: "function mount(element, match) { ... }" };

function hashOf(files: BuildFiles): string {
  const hash = createHash("sha256");
  for (const [name, bytes] of files) hash.update(name).update(bytes);
  return hash.digest("hex").slice(0, 16);
}

/** Finds a first state or view that is not JSON, or is too large, before anybody plays. */
function tryToStart(definition: Definition): void {
  const match = startMatch(definition);
  for (const seat of [null, 0]) match.view(seat);
}

export class Builder {
  readonly #root: string;
  readonly #takenIds: readonly string[];
  readonly #isDev: boolean;
  readonly #bundles = new Map<string, Bundle>();
  readonly #pixi = new LastingPixi();
  #findings: Findings = { errors: [], warnings: [] };

  /** With `isDev`, nothing is minified, and the rules have a source map. */
  constructor(root: string, takenIds: readonly string[], isDev: boolean) {
    this.#root = root;
    this.#takenIds = takenIds;
    this.#isDev = isDev;
  }

  get sources(): string[] {
    return [...this.#bundles.values()].flatMap(({ sources }) => sources);
  }

  /** The next build bundles anew whatever has this file in it. */
  noteChange(path: string): void {
    for (const [name, { sources }] of this.#bundles) if (sources.includes(path)) this.#bundles.delete(name);
  }

  /** Rejects with the mistake, in words for the game's developer. */
  async build(): Promise<Build> {
    const rules = await this.#bundleRules();
    const definition = await importDefinition(new TextDecoder().decode(rules.files.get(RULES_FILE)));
    if (this.#takenIds.includes(definition.id))
      throw new GameError(`id "${definition.id}" is that of a built-in game. Choose another.`);
    if (!("rules" in definition)) tryToStart(definition);
    const view = await this.#bundleView(definition.id);
    const files = new Map([
      ["view.css", new Uint8Array()],
      ...rules.files,
      ...view.files,
      ...this.#pixi.files,
      ...this.#coverOf(definition),
    ]);
    const info: BuildInfo = { kit: KIT_VERSION, build: hashOf(files), rulesHash: hashOf(rules.files) };
    files.set(INFO_FILE, Buffer.from(`${JSON.stringify(info)}\n`));
    return { files, game: await installBuild(files, this.#root), warnings: this.#findings.warnings };
  }

  async #bundleRules(): Promise<Bundle> {
    if (!this.#bundles.has("game")) this.#findings = { errors: [], warnings: [] };
    const plugins = [checkDeterminism(this.#root, this.#findings)];
    const rules = await this.#bundle("game", { plugins, isOneFile: true, hasSourceMap: this.#isDev });
    if (this.#findings.errors.length > 0) throw new GameError(this.#findings.errors.join("\n"));
    return rules;
  }

  async #bundleView(gameId: string): Promise<Bundle> {
    const isLasting = this.#isDev && !this.#pixi.isRuledOut;
    const plugins = isLasting ? [this.#pixi.plugin(this.#root, gameId)] : [];
    const view = await this.#bundle("view", {
      plugins,
      css: { postcss: { plugins: [scopeStyles(gameId)] } },
    });
    if (!isLasting || !this.#pixi.isRuledOut) return view;
    this.#bundles.delete("view");
    return this.#bundleView(gameId);
  }

  #coverOf({ cover }: Definition): BuildFiles {
    if (typeof cover !== "string" || !isImagePath(cover)) return new Map();
    const path = join(this.#root, cover);
    if (!existsSync(path)) throw new GameError(`cover names ${cover}, and the project has no such file.`);
    return new Map([[coverFileOf(cover), readFileSync(path)]]);
  }

  async #bundle(name: keyof typeof DEFAULT_EXPORTS, more: Partial<BundlePlan>): Promise<Bundle> {
    const root = this.#root;
    const input = ["ts", "tsx", "js", "jsx"]
      .map((type) => join(root, `${name}.${type}`))
      .find((path) => existsSync(path));
    if (input === undefined)
      throw new GameError(`There is no ${name}.ts in ${root}. moulin new writes a game's project.`);
    const made =
      this.#bundles.get(name) ?? (await bundle({ root, input, name, isDev: this.#isDev, ...more }));
    if (!made.exports.includes("default"))
      throw new GameError(`${name}.ts must have \`export default ${DEFAULT_EXPORTS[name]}\`.`);
    this.#bundles.set(name, made);
    return made;
  }
}

// Builds a game's project with its own Vite: the rules as one module that runs anywhere, and the view for browsers.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { InlineConfig, Rolldown } from "vite";
import { BROWSERS } from "../../shared/browsers.ts";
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
import { bundled } from "../paths.ts";
import { checkDeterminism, type Findings, scopeStyles } from "./plugins.ts";

export interface Build {
  readonly files: BuildFiles;
  readonly game: InstalledGame;
  readonly warnings: readonly string[];
}

/** One of a project's two bundles. */
interface Bundle {
  readonly files: BuildFiles;
  /** The project's own files that went into it. */
  readonly sources: readonly string[];
}

const isKit = (path: string): boolean => path.replaceAll("/", sep).startsWith(bundled());
const isOwn = (path: string): boolean => !isKit(path) && !path.includes("node_modules") && existsSync(path);
const bytesOf = (content: string | Uint8Array): Uint8Array => Buffer.from(content);

function hashOf(files: BuildFiles): string {
  const hash = createHash("sha256");
  for (const [name, bytes] of files) hash.update(name).update(bytes);
  return hash.digest("hex").slice(0, 16);
}

async function viteOf(root: string): Promise<typeof import("vite")> {
  let path: string;
  try {
    path = createRequire(join(root, "package.json")).resolve("vite");
  } catch {
    throw new GameError("Vite is not installed in this project. Run npm install.");
  }
  return import(/* @vite-ignore */ pathToFileURL(path).href);
}

function entryOf(root: string, name: string): string {
  const entry = ["ts", "tsx", "js", "jsx"]
    .map((type) => join(root, `${name}.${type}`))
    .find((path) => existsSync(path));
  if (entry === undefined)
    throw new GameError(`There is no ${name}.ts in ${root}. moulin new writes a game's project.`);
  return entry;
}

export class Builder {
  readonly #root: string;
  readonly #isDev: boolean;
  readonly #bundles = new Map<string, Bundle>();
  #findings: Findings = { errors: [], warnings: [] };

  /** With `isDev`, nothing is minified, and the rules have a source map. */
  constructor(root: string, isDev: boolean) {
    this.#root = root;
    this.#isDev = isDev;
  }

  get sources(): string[] {
    return [...this.#bundles.values()].flatMap(({ sources }) => sources);
  }

  /** The next build bundles anew whatever has this file in it. */
  noteChange(path: string): void {
    const stale = [...this.#bundles].filter(([, { sources }]) => sources.includes(path));
    for (const [name] of stale) this.#bundles.delete(name);
  }

  /** Rejects with the mistake, in words for the game's developer. */
  async build(): Promise<Build> {
    const rules = await this.#bundleRules();
    const definition = await importDefinition(new TextDecoder().decode(rules.files.get(RULES_FILE)));
    if (!("rules" in definition)) tryToStart(definition);
    const view = await this.#bundle("view", {
      css: { postcss: { plugins: [scopeStyles(definition.id, isKit)] } },
    });
    const files = new Map([
      ["view.css", bytesOf("")],
      ...rules.files,
      ...view.files,
      ...this.#coverOf(definition),
    ]);
    const info: BuildInfo = { kit: KIT_VERSION, build: hashOf(files), rulesHash: hashOf(rules.files) };
    files.set(INFO_FILE, bytesOf(`${JSON.stringify(info)}\n`));
    return { files, game: await installBuild(files, this.#root), warnings: this.#findings.warnings };
  }

  async #bundleRules(): Promise<Bundle> {
    if (!this.#bundles.has("game")) this.#findings = { errors: [], warnings: [] };
    const rules = await this.#bundle("game", {
      plugins: [checkDeterminism(this.#root, isOwn, this.#findings)],
    });
    if (this.#findings.errors.length > 0) throw new GameError(this.#findings.errors.join("\n"));
    return rules;
  }

  #coverOf({ cover }: Definition): BuildFiles {
    if (cover === undefined || !isImagePath(cover)) return new Map();
    const path = join(this.#root, cover);
    if (!existsSync(path)) throw new GameError(`cover names ${cover}, and the project has no such file.`);
    return new Map([[coverFileOf(cover), readFileSync(path)]]);
  }

  async #bundle(name: "game" | "view", more: InlineConfig): Promise<Bundle> {
    const known = this.#bundles.get(name);
    if (known) return known;
    const input = entryOf(this.#root, name);
    const isRules = name === "game";
    const { output } = (await (
      await viteOf(this.#root)
    ).build({
      ...more,
      root: this.#root,
      base: "./",
      publicDir: false,
      logLevel: "silent",
      // This Moulin's kit, so that the build is for the version that it says.
      resolve: {
        alias: [
          { find: /^moulin\/(?:game\/(client|stage|art)|(game))$/, replacement: `${bundled("kit")}/$1$2.js` },
        ],
        dedupe: ["pixi.js"],
      },
      build: {
        write: false,
        target: BROWSERS,
        minify: !this.#isDev,
        sourcemap: this.#isDev && isRules && "inline",
        modulePreload: false,
        cssCodeSplit: false,
        rolldownOptions: {
          input,
          preserveEntrySignatures: "strict",
          onLog(level, { code, message }): void {
            if (
              level === "warn" &&
              (code === "UNRESOLVED_IMPORT" || /externalized for browser/.test(message))
            )
              throw new GameError(message);
          },
          output: {
            entryFileNames: `${name}.js`,
            assetFileNames: ({ names }) =>
              names[0]?.endsWith(".css") ? `${name}.css` : "assets/[name]-[hash][extname]",
            codeSplitting: !isRules,
            keepNames: isRules,
            sourcemapPathTransform: (path) => pathToFileURL(join(this.#root, "dist", path)).href,
          },
        },
      },
    })) as Rolldown.RolldownOutput;
    const chunks = output.filter((file) => file.type === "chunk");
    if (!chunks.some(({ isEntry, exports }) => isEntry && exports.includes("default")))
      throw new GameError(
        `${name}.ts must have \`export default ${isRules ? "defineGame({ ... })" : "function mount(element, match) { ... }"}\`.`,
      );
    const bundle = {
      files: new Map(
        output.map((file) => [file.fileName, bytesOf(file.type === "chunk" ? file.code : file.source)]),
      ),
      sources: chunks
        .flatMap(({ moduleIds }) => moduleIds.map((id) => join(id.replace(/\?.*/, ""))))
        .filter(isOwn),
    };
    this.#bundles.set(name, bundle);
    return bundle;
  }
}

/** Finds a first state or view that is not JSON, or is too large, before anybody plays. */
function tryToStart(definition: Definition): void {
  const match = startMatch(definition);
  for (const seat of [null, 0]) match.view(seat);
}

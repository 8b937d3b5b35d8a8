// Bundles each language of the Activity apart. Its source imports the English catalogues, for their types. In the
// bundle those imports read from activity/load/words.ts, which has fetched the player's language by then.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin, parseSync, type Rolldown } from "vite";
import { LANGUAGES } from "../shared/language.ts";

const ROOT = normalizePath(fileURLToPath(new URL("..", import.meta.url)));
const TEXT = `${ROOT}assets/text/`;
const STORE = `${ROOT}activity/load/words.ts`;

/** What the lobby needs comes in one file. Any other catalogue comes with the first part that imports it. */
const LOBBY = ["access", "activity", "daily-door", "evening", "games", "names", "replay-door", "stage"];

const TABLE = "\0words";
const LOBBY_FILE = "\0lobby:";
const READER = "\0spoken:";
/** Each file of words gets its own copy of what it imports, so that it sheds what it does not use, and shares no chunk. */
const COPY = "?words=";

/** Vite reads a module's syntax from the end of its id. */
const copyOf = (id: string, language: string, file: string): string =>
  `${id}${COPY}${language}/${file}/copy.ts`;

function sourceOf(language: string, catalogue: string): string {
  return `${TEXT}${language === "en" ? "" : `${language}/`}${catalogue}.ts`;
}

function catalogues(): string[] {
  return readdirSync(TEXT).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
}

/** The names of the values that a catalogue exports. */
function exportsOf(catalogue: string): string[] {
  const file = sourceOf("en", catalogue);
  const entries = parseSync(file, readFileSync(file, "utf8")).module.staticExports.flatMap(
    (each) => each.entries,
  );
  return entries.flatMap(({ isType, exportName }) => (isType ? [] : (exportName.name ?? [])));
}

/** Those that the Activity's source names, outside imports of types alone. */
function importedCatalogues(): string[] {
  const files = ["activity", "games"].flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`),
  );
  const source = files
    .filter((file) => /\.tsx?$/.test(file) && !/commands|json-schema/.test(file))
    .map((file) => readFileSync(ROOT + file, "utf8"));
  const named = source.join("").matchAll(/^import \{[^}]*\} from "[./]+assets\/text\/([\w-]+)\.ts"/gm);
  return [...new Set(Array.from(named, ([, name]) => name as string))].sort();
}

const fetcher = (id: string): string => `() => import(${JSON.stringify(id)})`;

function lobbyFile(language: string): string {
  const copy = (catalogue: string, file: string): string =>
    copyOf(sourceOf(language, catalogue), language, file);
  const others = importedCatalogues().filter((name) => !LOBBY.includes(name));
  return [
    ...LOBBY.map((name) => `export * from ${JSON.stringify(copy(name, "lobby"))};`),
    `export const others = {${others.map((name) => `"${name}": ${fetcher(copy(name, name))}`)}};`,
  ].join("\n");
}

function reader(catalogue: string): string {
  const lines = exportsOf(catalogue).map(
    (name) => `export const ${name} = /* @__PURE__ */ (() => spoken.${name})();`,
  );
  return [`import { spoken } from ${JSON.stringify(STORE)};`, ...lines].join("\n");
}

function fileNameOf({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const id = facadeModuleId ?? "";
  const [language, file] = id.startsWith(LOBBY_FILE)
    ? [id.slice(LOBBY_FILE.length), "lobby"]
    : (id.split(COPY)[1]?.split("/") ?? []);
  return file ? `assets/words-${language}.${file}.[hash].js` : "assets/[name]-[hash].js";
}

interface WordsPlugin {
  readonly plugin: Plugin;
  /** What activity/load/preload.ts must fetch before it runs these chunks. */
  wordsOf(chunks: readonly string[]): string[];
}

export function splitLanguages(): WordsPlugin {
  const readersByChunk = new Map<string, string[]>();
  const plugin: Plugin = {
    name: "split-languages",
    enforce: "pre",
    config: () => ({ build: { rolldownOptions: { output: { chunkFileNames: fileNameOf } } } }),
    async resolveId(source, importer) {
      if (source === "virtual:words") return TABLE;
      if (source.startsWith(LOBBY_FILE) || source.includes(COPY) || source === STORE) return source;
      const [from = "", file] = importer?.split(COPY) ?? [];
      if (!source.startsWith(".") || (file === undefined && !source.includes("assets/text/"))) return null;
      const id = normalizePath((await this.resolve(source, from))?.id ?? source);
      if (file === undefined) {
        const catalogue = catalogues().find((name) => sourceOf("en", name) === id);
        return catalogue ? READER + catalogue : null;
      }
      const [language = "", part = ""] = file.split("/");
      const inLobby = part !== "lobby" && LOBBY.find((name) => sourceOf(language, name) === id);
      return copyOf(inLobby ? READER + inLobby : id, language, part);
    },
    load(id) {
      const [source = "", file] = id.split(COPY);
      if (id === TABLE)
        return `export const lobbyWords = {${LANGUAGES.map((each) => `"${each}": ${fetcher(LOBBY_FILE + each)}`)}};`;
      if (id.startsWith(LOBBY_FILE)) return lobbyFile(id.slice(LOBBY_FILE.length));
      if (id.startsWith(READER)) return reader(source.slice(READER.length));
      return file === undefined ? null : { code: readFileSync(source, "utf8"), moduleSideEffects: false };
    },
    generateBundle: {
      order: "pre",
      handler(_options, bundle): void {
        for (const [name, chunk] of Object.entries(bundle)) {
          const ids = chunk.type === "chunk" ? chunk.moduleIds : [];
          readersByChunk.set(
            name,
            ids.filter((id) => id.startsWith(READER) && !id.includes(COPY)),
          );
        }
      },
    },
  };
  const wordsOf = (chunks: readonly string[]): string[] =>
    chunks
      .flatMap((chunk) => readersByChunk.get(chunk) ?? [])
      .map((id) => `words:${id.slice(READER.length)}`);
  return { plugin, wordsOf };
}

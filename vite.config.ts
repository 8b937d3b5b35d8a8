import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, brotliCompressSync, gzip, inflateSync } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { digitFont } from "./assets/paint/digit-font.ts";
import { BROWSERS } from "./shared/browsers.ts";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** For server/http/activity.ts. Fonts are compressed already. */
const precompress: Plugin = {
  name: "precompress",
  async writeBundle({ dir = "" }, bundle): Promise<void> {
    const files = Object.keys(bundle).filter((name) => /\.(js|css|svg|html)$/.test(name));
    await Promise.all(
      files.map(async (name) => {
        const file = join(dir, name);
        const bytes = await readFile(file);
        await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
        await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
      }),
    );
  },
};

/** Puts activity/load/preload.ts in charge of what is fetched on demand. */
const retryableImports: Plugin = {
  name: "retryable-imports",
  enforce: "pre",
  config: () => ({
    build: {
      modulePreload: {
        polyfill: false,
        // Vite lists no files for a chunk that needs no others.
        resolveDependencies: (chunk, files, { hostType }) =>
          hostType === "js" ? [...new Set([chunk, ...files])] : files,
      },
    },
  }),
  resolveId: (id) => (id === "\0vite/preload-helper.js" ? path("activity/load/preload.ts") : null),
};

/** Gives the lobby's words in each language their own copy of what they import, or they would come as ten small files. */
const wordsInOneFile: Plugin = {
  name: "words-in-one-file",
  enforce: "pre",
  async resolveId(source, importer = "") {
    const [file] = /words-[\w-]+\.ts$/.exec(importer) ?? [];
    const resolved = file && (await this.resolve(source, importer.replace(/words-[\w-]+\.ts$/, "words.ts")));
    return resolved ? { ...resolved, id: `${resolved.id}?${file}` } : null;
  },
};

/**
 * The SDK's copy of Zod completes each class by assignment, and is imported as one object, so a bundler must keep
 * all of it. This says the same in a form from which the unused schema types can be dropped.
 */
function shakeableZod(code: string): string {
  return code
    .replace(/^import z from (?=.*\/zod\/)/m, "import * as z from ")
    .replace(/^}\nZod\w+\.create = (.*\{\n(?: .*\n)+};)/gm, "static create = $1\n}")
    .replace(/^(const \w+Type = )(Zod\w+\.\w+);/gm, "$1(...args) => $2(...args);");
}

/** The SDK does not say that its modules are pure, so its mock and its price formatter would come along. */
const leanSdk: Plugin = {
  name: "lean-sdk",
  enforce: "pre",
  // It calls this polyfill only where there is no BigInt, and such a browser cannot run the bundle at all.
  load: {
    filter: { id: /@discord\/embedded-app-sdk\/output\/_virtual\/BigInteger\.mjs$/ },
    handler: () => "export default null;",
  },
  transform: {
    filter: { id: /@discord\/embedded-app-sdk\// },
    handler: (code) => ({ code: shakeableZod(code), moduleSideEffects: false }),
  },
};

/** A font's tables by tag, from a WOFF file: https://www.w3.org/TR/WOFF/#TableDirectory */
function readWoff(woff: Buffer): [tag: string, table: Buffer][] {
  return Array.from({ length: woff.readUInt16BE(12) }, (_, index) => {
    const entry = woff.subarray(44 + index * 20);
    const stored = woff.subarray(entry.readUInt32BE(4)).subarray(0, entry.readUInt32BE(8));
    const isPacked = stored.length < entry.readUInt32BE(12);
    return [entry.toString("latin1", 0, 4), isPacked ? inflateSync(stored) : stored];
  });
}

/** Version 3 of the `post` table is its header alone. Browsers have no use for the names that follow. */
const withoutGlyphNames = (post: Buffer): Buffer => Buffer.from([0, 3, 0, 0, ...post.subarray(4, 32)]);

const base128 = (value: number, more = 0): number[] =>
  value < 128 ? [value | more] : [...base128(value >> 7, 128), (value & 127) | more];

/** The same outlines and metrics, with no table transformed: https://www.w3.org/TR/WOFF2/#FileStructure */
function toWoff2(woff: Buffer): Buffer {
  const tables = readWoff(woff).map(([tag, table]) => ({
    tag,
    table: tag === "post" ? withoutGlyphNames(table) : table,
  }));
  // 63 says that the tag is spelled out. For these two, "not transformed" is 3 in the top bits instead of 0.
  const directory = tables.flatMap(({ tag, table }) => [
    tag === "glyf" || tag === "loca" ? 255 : 63,
    ...Buffer.from(tag),
    ...base128(table.length),
  ]);
  const packed = brotliCompressSync(Buffer.concat(tables.map(({ table }) => table)));
  const file = Buffer.alloc(Math.ceil((48 + directory.length + packed.length) / 4) * 4);
  // Both headers start with a signature, the flavour, the length, the count of tables and the unpacked size.
  woff.copy(file, 0, 0, 20);
  file.write("wOF2");
  file.writeUInt32BE(file.length, 8);
  file.writeUInt32BE(packed.length, 20);
  file.set([...directory, ...packed], 48);
  return file;
}

/** Fontsource's own WOFF2 files are hinted, and twice the size of its WOFF ones. Repacked, those shrink by a fifth. */
const leanFonts: Plugin = {
  name: "lean-fonts",
  enforce: "post",
  generateBundle(_options, bundle): void {
    for (const [name, file] of Object.entries(bundle)) {
      if (file.type !== "asset") continue;
      if (name.endsWith(".css"))
        file.source = `${file.source}`.replace(/\.woff\) ?format\("woff"\)/g, '.woff2)format("woff2")');
      if (!name.endsWith(".woff")) continue;
      this.emitFile({ type: "asset", fileName: `${name}2`, source: toWoff2(Buffer.from(file.source)) });
      delete bundle[name];
    }
  },
};

/** The font of our own digits is smaller than a request for it, so it goes into the style sheet. */
const inlineDigits: Plugin = {
  name: "inline-digits",
  enforce: "pre",
  transform: {
    filter: { id: /activity\/theme\.css$/ },
    handler: (code) => code.replace("base64,DIGITS", `base64,${Buffer.from(digitFont()).toString("base64")}`),
  },
};

function page(root: string, name: string, base: string): UserConfig {
  return {
    root: path(root),
    base,
    publicDir: false,
    build: { outDir: path(`dist/${name}`), emptyOutDir: true, assetsInlineLimit: 0, target: BROWSERS },
  };
}

/** One bundle for each place where our code runs, chosen by Vite's mode. */
const bundles: Record<string, UserConfig> = {
  activity: {
    ...page("activity", "activity", "/"),
    plugins: [retryableImports, wordsInOneFile, leanSdk, inlineDigits, leanFonts, precompress],
  },
  sandbox: page("sandbox/page", "sandbox", "/sandbox/"),
  client: {
    build: {
      outDir: path("dist/client"),
      lib: { entry: path("shared/client/index.ts"), formats: ["es"], fileName: "client" },
    },
  },
  "node-client": {
    build: {
      ssr: true,
      target: "node20",
      outDir: path("dist/client"),
      emptyOutDir: false,
      rolldownOptions: { input: { node: path("server/node-client.ts") } },
    },
  },
  kit: {
    build: {
      outDir: path("dist/kit"),
      // A game's own build does that, and its stack traces are of more use without.
      minify: false,
      target: BROWSERS,
      lib: {
        entry: ["game", "client", "testing", "stage", "art"].map((name) => path(`kit/${name}.ts`)),
        formats: ["es"],
        cssFileName: "stage",
      },
      rolldownOptions: {
        external: /^pixi\.js/,
        output: { banner: ({ name }) => (name === "stage" ? 'import "./stage.css";' : "") },
      },
    },
  },
  bench: {
    build: {
      ssr: true,
      outDir: path(".cache/bench"),
      rolldownOptions: { input: ["main", "load"].map((name) => path(`tests/bench/speed/${name}.ts`)) },
    },
  },
  server: {
    // Hundreds of small modules, mostly unused: as packages they take 9 MB more of the server's heap.
    ssr: { noExternal: ["kysely", "zod"] },
    build: {
      ssr: true,
      license: { fileName: "LICENSES.md" },
      target: "node20",
      outDir: path("dist/server"),
      rolldownOptions: {
        input: {
          main: path("server/main.ts"),
          "search-worker": path("server/matches/search-worker.ts"),
          "check-worker": path("server/files/check-worker.ts"),
          "render-worker": path("server/pictures/render-worker.ts"),
          "sqlite-worker": path("server/store/sqlite-worker.ts"),
        },
      },
    },
  },
};

/** Games import the kit by the names that anyone's game uses. tsconfig.json has the same. */
export const KIT_ALIASES = [
  { find: /^moulin\/game$/, replacement: path("kit/game.ts") },
  { find: /^moulin\/game\/(.+)$/, replacement: `${path("kit")}/$1.ts` },
];

export default defineConfig(({ mode }) => ({
  resolve: { alias: KIT_ALIASES },
  root: path("."),
  // `.env` holds the host's secrets, and one bundle serves any application.
  envDir: false,
  logLevel: "warn",
  ...bundles[mode],
}));

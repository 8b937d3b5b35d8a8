import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { defineConfig, type Plugin, type UserConfig } from "vite";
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
    handler: (code) => ({ code, moduleSideEffects: false }),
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
    plugins: [retryableImports, wordsInOneFile, leanSdk, precompress],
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

// Runs a project's own Vite, with the project's own config beneath ours.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import type { InlineConfig, Rolldown } from "vite";
import { BROWSERS } from "../../shared/browsers.ts";
import { GameError } from "../../shared/kit/define.ts";
import type { BuildFiles } from "../games/install.ts";
import { bundled } from "../paths.ts";

export interface Bundle {
  readonly files: BuildFiles;
  /** The project's own files that went into it. */
  readonly sources: readonly string[];
  readonly exports: readonly string[];
}

export interface BundlePlan extends Pick<InlineConfig, "plugins" | "css"> {
  readonly root: string;
  readonly input: string;
  /** Of the script and the styles that it writes. */
  readonly name: string;
  readonly isDev: boolean;
  readonly isOneFile?: boolean;
  readonly hasSourceMap?: boolean;
}

export const isKitFile = (path: string): boolean => join(path).startsWith(bundled());
export const isOwnFile = (root: string, path: string): boolean =>
  !isKitFile(path) && !relative(root, path).includes("node_modules") && existsSync(path);

export async function viteOf(root: string): Promise<typeof import("vite")> {
  let path: string;
  try {
    path = createRequire(join(root, "package.json")).resolve("vite");
  } catch {
    throw new GameError("Vite is not installed in this project. Run npm install.");
  }
  return import(/* @vite-ignore */ pathToFileURL(path).href);
}

export async function bundle({
  root,
  input,
  name,
  isDev,
  isOneFile,
  hasSourceMap,
  plugins,
  css,
}: BundlePlan): Promise<Bundle> {
  const { build } = await viteOf(root);
  const { output } = (await build({
    root,
    plugins,
    css,
    base: "./",
    publicDir: false,
    logLevel: "silent",
    resolve: {
      // This Moulin's kit, so that the build is for the version that it says.
      alias: [
        { find: /^moulin\/(?:game\/(client|stage|art)|(game))$/, replacement: `${bundled("kit")}/$1$2.js` },
      ],
      dedupe: ["pixi.js"],
    },
    build: {
      write: false,
      target: BROWSERS,
      minify: !isDev,
      sourcemap: hasSourceMap && "inline",
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input,
        preserveEntrySignatures: "strict",
        // The rules run in browsers too, so they cannot have Node's modules either.
        onLog(_level, { code, message }): void {
          if (code === "UNRESOLVED_IMPORT" || /externalized for browser/.test(message))
            throw new GameError(message);
        },
        output: {
          entryFileNames: `${name}.js`,
          assetFileNames: ({ names }) =>
            names[0]?.endsWith(".css") ? `${name}.css` : "assets/[name]-[hash][extname]",
          codeSplitting: !isOneFile,
          keepNames: isOneFile,
          sourcemapPathTransform: (path) => pathToFileURL(join(root, "dist", path)).href,
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === "chunk");
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds.map((id) => join(id.replace(/\?.*/, ""))));
  return {
    files: new Map(
      output.map((file) => [file.fileName, Buffer.from(file.type === "chunk" ? file.code : file.source)]),
    ),
    sources: modules.filter((path) => !path.includes("\0") && isOwnFile(root, path)),
    exports: chunks.find(({ isEntry }) => isEntry)?.exports ?? [],
  };
}

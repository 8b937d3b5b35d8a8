import { randomUUID } from "node:crypto";
import type { Plugin } from "vite";
import { type BuildFiles, LASTING } from "../games/install.ts";
import { bundle } from "./bundle.ts";

const ENTRY = "\0pixi";
const PARTS = ["pixi.js", "pixi.js/unsafe-eval"];

/** Under `moulin dev`, PixiJS is bundled and fetched once, since doing so on each save would take over a second. */
export class LastingPixi {
  files: BuildFiles = new Map();
  /** A view has imported another part of PixiJS, which must be bundled along with the rest. */
  isRuledOut = false;
  readonly #name = `${LASTING}/pixi-${randomUUID()}`;
  #bundling: Promise<void> | undefined;

  plugin(root: string, gameId: string): Plugin {
    return {
      name: "moulin-lasting-pixi",
      enforce: "pre",
      resolveId: {
        filter: { id: /^pixi\.js(\/|$)/ },
        handler: async (id) => {
          this.isRuledOut ||= !PARTS.includes(id);
          if (this.isRuledOut) return null;
          this.#bundling ??= this.#bundle(root);
          await this.#bundling.catch((error: unknown) => {
            this.#bundling = undefined;
            throw error;
          });
          return { id: `/games/${gameId}/${this.#name}.js`, external: "absolute" };
        },
      },
    };
  }

  async #bundle(root: string): Promise<void> {
    const entry: Plugin = {
      name: "moulin-pixi-entry",
      resolveId: (id) => (id === ENTRY ? id : null),
      load: (id) => (id === ENTRY ? PARTS.map((part) => `export * from "${part}";`).join("\n") : null),
    };
    ({ files: this.files } = await bundle({
      root,
      input: ENTRY,
      name: this.#name,
      isDev: false,
      isOneFile: true,
      plugins: [entry],
    }));
  }
}

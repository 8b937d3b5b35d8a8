import { extname } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import compression from "compression";
import { Router } from "express";
import type { Games } from "../../shared/games/registry.ts";
import { folderOf, listingsPath } from "../../shared/kit/listing.ts";
import { LANGUAGES } from "../../shared/language.ts";
import { asHashedAsset, withActivityPolicy } from "../http/activity.ts";
import { LASTING } from "./install.ts";

const IS_TEXT = /\.(js|css|svg|json|wasm)$/;

/** Serves the kit games' listings, and the files of their builds. */
export function gameRoutes(games: Games, cdnUrl: string): Router {
  const router = Router();
  /** Each file is compressed once, when it is first asked for. */
  const compressed = new WeakMap<Uint8Array, Promise<Buffer>>();
  for (const language of LANGUAGES)
    router.get(listingsPath(language), compression({ threshold: 0 }), (_request, response) => {
      response.json(games.all.flatMap(({ listings }) => listings?.[language] ?? []));
    });
  return router.get(
    `${folderOf({ id: ":id", build: ":build" })}/*path`,
    withActivityPolicy(cdnUrl),
    async (request, response, next) => {
      const { id, build, path } = request.params as unknown as { id: string; build: string; path: string[] };
      const [game, name] = [games.find(id), path.join("/")];
      const bytes =
        build === LASTING
          ? game?.files?.get(`${LASTING}/${name}`)
          : game?.build === build
            ? game.files?.get(name)
            : undefined;
      if (bytes === undefined) return next();
      asHashedAsset(response);
      response.type(extname(name)).vary("Accept-Encoding");
      if (!IS_TEXT.test(name) || !request.acceptsEncodings("gzip")) return void response.send(bytes);
      if (!compressed.has(bytes)) compressed.set(bytes, promisify(gzip)(bytes, { level: 9 }));
      response.set("Content-Encoding", "gzip").send(await compressed.get(bytes));
    },
  );
}

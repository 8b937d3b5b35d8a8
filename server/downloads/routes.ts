import { pipeline, Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { type Request, Router } from "express";
import type { Logger } from "pino";
import { z } from "zod";
import { WORDS } from "../../assets/text/words.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import { MAX_REPLAY_BYTES } from "../../shared/replays/file.ts";
import { languageAsked } from "../http/language.ts";
import { answerRefusal } from "../http/refusal.ts";
import { validate } from "../refusals.ts";
import type { SignIn } from "../sign-in/sign-in.ts";
import type { Downloads } from "./downloads.ts";

/** The longest replay that can be exported takes less. */
const MAX_GZIPPED_BYTES = 8 * 1024 * 1024;

const querySchema = z.object({ name: z.string().max(256) });

const tooLarge = (): RelayError => new RelayError("too-large", "The file is too large to download.");

async function compress(request: Request): Promise<Buffer> {
  if (!(Number(request.get("content-length")) <= MAX_REPLAY_BYTES)) throw tooLarge();
  const gzip = request.pipe(createGzip());
  request.once("error", () => gzip.destroy(new RelayError("disconnected", "The upload was cut short.")));
  const chunks: Buffer[] = [];
  for await (const chunk of gzip) {
    chunks.push(chunk);
    if (chunks.reduce((bytes, { length }) => bytes + length, 0) > MAX_GZIPPED_BYTES) throw tooLarge();
  }
  return Buffer.concat(chunks);
}

/** Under `/api`. The body is the file itself. */
export function downloadsApi(downloads: Downloads, signIn: SignIn, log: Logger): Router {
  const uploading = new Set<string>();
  return Router()
    .post("/downloads", async (request, response) => {
      const identity = await signIn.identify(request.get("authorization")?.replace(/^Bearer /, "") ?? "");
      // A browser saves files itself, and a guest must not be able to have the server host one.
      if (identity?.via !== "activity") throw new RelayError("unauthorized", "Sign in from the Activity.");
      const { id } = identity.user;
      const name = cleanName(validate(querySchema, request.query).name).replace(/[\\/]/g, "-") || "moulin";
      if (uploading.has(id)) throw new RelayError("rate-limited", "One download at a time.");
      uploading.add(id);
      const gzipped = await compress(request).finally(() => uploading.delete(id));
      response.json({ path: `/downloads/${downloads.add(id, { name, gzipped })}` });
    })
    .use(answerRefusal(log));
}

export function downloadsRoute(downloads: Downloads): Router {
  return Router().get("/downloads/:secret", async (request, response) => {
    const found = await downloads.find(request.params.secret);
    if (found === undefined)
      return void response.status(404).type("text").send(WORDS[languageAsked(request)].exportText.expired);
    response.attachment(`${found.name}.json`);
    pipeline(Readable.from([found.gzipped]), createGunzip(), response, () => {});
  });
}

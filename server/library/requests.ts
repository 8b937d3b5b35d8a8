import { type ZodType, z } from "zod";
import type { Games } from "../../shared/games/registry.ts";
import type { LibraryRequest } from "../../shared/library.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { Feature } from "../feature.ts";
import { checkBroughtFile, MAX_FILE_NAME_LENGTH } from "../files/brought.ts";
import type { FileChecker } from "../files/checker.ts";
import { validate } from "../refusals.ts";
import type { ModeratorCheck } from "../relay/moderation.ts";
import type { Peer } from "../relay/peer.ts";
import type { Library } from "./library.ts";

/** Reading a library's index costs the asker this many bytes for each entry, beside the answer. */
const INDEX_BYTES = 200;

const requestSchema: ZodType<LibraryRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("list-published"), gameId: z.string() }),
  z.object({
    action: z.literal("publish"),
    gameId: z.string(),
    text: z.string(),
    replace: z.boolean().optional(),
  }),
  z.object({ action: z.literal(["read-published", "unpublish"]), id: z.string().max(64) }),
]);

interface LibraryParts {
  readonly library: Library;
  readonly games: Games;
  readonly checker: FileChecker;
  readonly isModerator: ModeratorCheck;
}

/** A member's dealings with the library of the place where they signed in. */
export function libraryFeature(parts: LibraryParts): Feature {
  return {
    actions: ["list-published", "publish", "read-published", "unpublish"],
    answer: (peer, body) => answerLibrary(parts, peer, validate(requestSchema, body)),
  };
}

async function answerLibrary(
  { library, games, checker, isModerator }: LibraryParts,
  peer: Peer,
  request: LibraryRequest,
): Promise<unknown> {
  const { user, origin } = peer.identity;
  switch (request.action) {
    case "list-published": {
      const { id } = games.get(request.gameId);
      const all = await library.list(origin);
      peer.charge(all.length * INDEX_BYTES);
      return all.filter(({ gameId }) => gameId === id);
    }
    case "read-published":
      return (await library.read(origin, request.id)).file.text;
    case "unpublish":
      return library.remove(origin, request.id, {
        id: user.id,
        isModerator: await isModerator(origin, user.id),
      });
    case "publish": {
      const { gameId, text, replace = true } = request;
      const game = games.get(gameId);
      if (!game.file?.isPublishable) throw new RelayError("bad-file", "This game has no library.");
      const { file, cleanText } = await checkBroughtFile(checker, user.id, game, { name: "", text });
      const name = cleanName(String(file.facts.name ?? ""), MAX_FILE_NAME_LENGTH);
      if (name === "") throw new RelayError("bad-file", "It needs a name to be published under.");
      return library.publish(origin, { gameId, name, text: cleanText, author: user, mayReplace: replace });
    }
  }
}

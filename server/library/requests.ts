import { type ZodType, z } from "zod";
import { type Games, gameIds } from "../../shared/games/registry.ts";
import type { LibraryRequest } from "../../shared/library.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { cleanName } from "../../shared/protocol/names.ts";
import type { FileChecker } from "../files/checker.ts";
import { checkBroughtFile, MAX_FILE_NAME_LENGTH } from "../matches/choices.ts";
import type { MemberService } from "../matches/service.ts";
import { validate } from "../refusals.ts";
import type { Peer } from "../relay/peer.ts";
import type { Library } from "./library.ts";

/** Reading a shelf's index costs the asker this many bytes for each entry, beside the answer. */
const INDEX_BYTES = 200;

const requestSchema: ZodType<LibraryRequest> = z.discriminatedUnion("action", [
  z.object({ action: z.literal("list-published"), gameId: z.enum(gameIds) }),
  z.object({
    action: z.literal("publish"),
    gameId: z.enum(gameIds),
    text: z.string(),
    replace: z.boolean().optional(),
  }),
  z.object({ action: z.literal(["read-published", "unpublish"]), id: z.string().max(64) }),
]);

/** A member's dealings with the shelf of the place where they signed in. */
export function libraryService(library: Library, games: Games, checker: FileChecker): MemberService {
  return {
    actions: ["list-published", "publish", "read-published", "unpublish"],
    answer: (_lobby, peer, body) =>
      answerLibrary(library, games, checker, peer, validate(requestSchema, body)),
  };
}

async function answerLibrary(
  library: Library,
  games: Games,
  checker: FileChecker,
  peer: Peer,
  request: LibraryRequest,
): Promise<unknown> {
  const { user, origin } = peer.identity;
  switch (request.action) {
    case "list-published": {
      const all = await library.list(origin);
      peer.charge(all.length * INDEX_BYTES);
      return all.filter(({ gameId }) => gameId === request.gameId);
    }
    case "read-published":
      return (await library.read(origin, request.id)).file.text;
    case "unpublish":
      return library.remove(origin, request.id, { id: user.id, isModerator: false });
    case "publish": {
      const { gameId, text, replace = true } = request;
      if (!games[gameId].file?.isPublishable) throw new RelayError("bad-file", "This game has no library.");
      const { label, cleanText } = await checkBroughtFile(checker, user.id, gameId, { name: "", text });
      const name = cleanName(String(label.facts.name ?? ""), MAX_FILE_NAME_LENGTH);
      if (name === "") throw new RelayError("bad-file", "It needs a name to be published under.");
      return library.publish(origin, { gameId, name, text: cleanText, author: user, mayReplace: replace });
    }
  }
}

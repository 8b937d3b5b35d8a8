import { type Ask, inTime, tell } from "../answer.ts";
import { placeOf } from "../interaction.ts";
import { gameWordsOf } from "../language.ts";
import { explainRefusal, findPublished, isModerator, mayRemove } from "../library.ts";
import { plain } from "../markdown.ts";
import type { BotParts } from "../parts.ts";

/** Resolves to what the asker is told. */
async function remove(parts: BotParts, ask: Ask, typed: string): Promise<string> {
  const id = await findPublished(parts, ask, typed, (entry) => mayRemove(ask, entry));
  if (typeof id !== "string") return id.refusal;
  const words = gameWordsOf(parts, ask);
  return parts.api.library.remove(placeOf(ask), id, { id: ask.user.id, isModerator: isModerator(ask) }).then(
    ({ name, author }) => words.botText.library.removed(plain(name), plain(words.playerName(author))),
    (error: unknown) => explainRefusal(words, error, typed).refusal,
  );
}

export async function unpublish(parts: BotParts, ask: Ask, typed: string): Promise<void> {
  await tell(ask, { content: await inTime(ask, "asker", remove(parts, ask, typed)) });
}

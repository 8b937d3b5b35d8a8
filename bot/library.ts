// Finding a published file: by suggestion as someone types, or by whatever they sent.

import { type AutocompleteInteraction, PermissionFlagsBits } from "discord.js";
import type { Words } from "../assets/text/words.ts";
import { withDeadline } from "../shared/deadline.ts";
import type { GameId } from "../shared/games/contract.ts";
import type { Published } from "../shared/library.ts";
import { RelayError } from "../shared/protocol/errors.ts";
import { type Ask, PATIENCE_MS } from "./answer.ts";
import type { Accepted, Refused } from "./attachment.ts";
import { placeOf } from "./interaction.ts";
import { type GameWords, gameWordsOf, MAX_CHOICES, wordsOf } from "./language.ts";
import { plain } from "./markdown.ts";
import type { BotParts } from "./parts.ts";

export const CHOICE_LENGTH = 100;

/** What the files that can be published are called. Empty if no game has a library. */
export const publishedNoun = ({ botText, games }: GameWords): string =>
  botText.or(games.all.flatMap(({ file, text }) => (file?.isPublishable && text.file?.noun) || []));

type Asker = Ask | AutocompleteInteraction;

export function isModerator({ memberPermissions }: Asker): boolean {
  return (
    memberPermissions?.any([PermissionFlagsBits.ManageMessages, PermissionFlagsBits.ManageGuild]) ?? false
  );
}

export function mayRemove(asker: Asker, { author }: Published): boolean {
  return author.id === asker.user.id || isModerator(asker);
}

function labelOf({ botText, playerName }: Words, { name, author }: Published): string {
  // Never ending in half a character.
  return botText.library
    .choice(name, playerName(author))
    .slice(0, CHOICE_LENGTH)
    .replace(/\p{Cs}$/u, "");
}

/** Without case, accents or extra spaces. */
export function folded(words: string): string {
  return words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

/** Those with every typed word in their name or their author's. Names that start so come first. */
function matching(words: Words, library: readonly Published[], typed: string): Published[] {
  const wanted = folded(typed);
  const starts = ({ name }: Published): number => Number(folded(name).startsWith(wanted));
  const hasEveryWord = (entry: Published): boolean => {
    const known = folded(
      wanted.includes(",") ? labelOf(words, entry) : `${entry.name} ${words.playerName(entry.author)}`,
    );
    return wanted.split(" ").every((word) => known.includes(word));
  };
  return library.filter(hasEveryWord).sort((a, b) => starts(b) - starts(a));
}

/** An autocomplete cannot be deferred, so a slow disk gives no suggestions rather than no answer. */
export async function suggest({ api, games, log }: BotParts, typing: AutocompleteInteraction): Promise<void> {
  const listing = api.library.list(placeOf(typing));
  const library = await withDeadline(listing, PATIENCE_MS, () => new Error("The library is slow.")).catch(
    (error: unknown) => {
      log.warn({ err: error }, "Could not list the library");
      return [];
    },
  );
  const gameId = typing.options.getString("game");
  const { disabledGameIds } = api.guildSettings.of(typing.guildId);
  const offered = library.filter((entry) =>
    typing.commandName === "unpublish"
      ? mayRemove(typing, entry)
      : games.find(entry.gameId) &&
        !disabledGameIds.includes(entry.gameId) &&
        entry.gameId === (gameId ?? entry.gameId),
  );
  const words = wordsOf(typing);
  const best = matching(words, offered, typing.options.getFocused()).slice(0, MAX_CHOICES);
  await typing.respond(best.map((entry) => ({ name: labelOf(words, entry), value: entry.id })));
}

/**
 * The id that was meant. Text that is no one's name is taken for an id, which the library may yet refuse.
 * Among files of one name, those that are `preferred` hide the others.
 */
export async function findPublished(
  parts: BotParts,
  ask: Ask,
  typed: string,
  preferred: (entry: Published) => boolean = () => true,
): Promise<string | Refused> {
  const library = await parts.api.library.list(placeOf(ask));
  if (library.some(({ id }) => id === typed)) return typed;
  const words = gameWordsOf(parts, ask);
  // Discord sends a suggestion's label in place of its value once the command has been edited.
  const named = library.filter((entry) =>
    [entry.name, labelOf(words, entry)].map(folded).includes(folded(typed)),
  );
  const [first, second] = named.some(preferred) ? named.filter(preferred) : named;
  return second
    ? { refusal: words.botText.library.ambiguous(publishedNoun(words), plain(typed)) }
    : (first?.id ?? typed);
}

/** For the library's own `not-published`, and its `not-owner`, which mean something else of a lobby. */
export function explainRefusal(words: GameWords, error: unknown, typed: string): Refused {
  const text = words.botText.library;
  const code = error instanceof RelayError ? error.code : null;
  if (code === "not-published") return { refusal: text.notFound(publishedNoun(words), plain(typed)) };
  if (code === "not-owner") return { refusal: text.notYours(publishedNoun(words)) };
  throw error;
}

/** The published file that `/play` was given. */
export async function readPublished(
  parts: BotParts,
  ask: Ask,
  typed: string,
  chosen: GameId | null,
): Promise<Accepted | Refused> {
  const id = await findPublished(parts, ask, typed);
  if (typeof id !== "string") return id;
  const words = gameWordsOf(parts, ask);
  const found = await parts.api.library
    .read(placeOf(ask), id)
    .catch((error: unknown) => explainRefusal(words, error, typed));
  if ("refusal" in found) return found;
  const game = words.games.find(found.gameId);
  if (game === undefined) return { refusal: words.botText.unknownGame };
  if (chosen === null || chosen === game.id) return found;
  return {
    refusal: words.botText.library.otherGame(plain(found.file.name), game.text.name),
  };
}

// /leaderboard and /stats. The answer is private, so its buttons can change it without disturbing anyone.

import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  MessageComponentInteraction,
} from "discord.js";
import type { RecordBoard } from "../../shared/records.ts";
import { type Ask, inTime, type Note, promptly, tell } from "../answer.ts";
import { placeOf } from "../interaction.ts";
import { type GameWords, gameWordsOf, MAX_CHOICES, wordsOf } from "../language.ts";
import { CHOICE_LENGTH, folded } from "../library.ts";
import type { BotParts } from "../parts.ts";
import { type Page, readPage } from "./page.ts";
import { leaderboardNote, statsNote } from "./render.ts";

const BOARD_ID = /^[0-9a-f]{24}$/;

const fullName = ({ games, recordsText }: GameWords, board: RecordBoard): string =>
  `${games.get(board.gameId).text.name} · ${recordsText.boardName(board, games.get(board.gameId), String)}`;

/** Never ending in half a character. */
const labelOf = (words: GameWords, board: RecordBoard): string =>
  fullName(words, board)
    .slice(0, CHOICE_LENGTH)
    .replace(/\p{Cs}$/u, "");

/** Those with every typed word. Discord sends a suggestion's label in place of its value once a command is edited. */
async function findBoards(
  parts: BotParts,
  ask: ChatInputCommandInteraction | AutocompleteInteraction,
  typed: string,
): Promise<RecordBoard[]> {
  const boards = await parts.api.records.boards(
    placeOf(ask),
    ask.user.id,
    readPage(parts.games, ask.options.getString("game")).gameId,
  );
  const words = gameWordsOf(parts, ask);
  const wanted = folded(typed).split(" ");
  const exact = boards.filter((board) => labelOf(words, board) === typed);
  return exact.length > 0
    ? exact
    : boards.filter((board) => wanted.every((word) => folded(fullName(words, board)).includes(word)));
}

async function draw(parts: BotParts, ask: Ask, page: Page): Promise<Note> {
  const { userId } = page;
  const { daily } = parts.games;
  const hasDaily =
    daily !== undefined && !parts.api.guildSettings.of(ask.guildId).disabledGameIds.includes(daily.id);
  const [words, place, askerId] = [{ ...gameWordsOf(parts, ask), hasDaily }, placeOf(ask), ask.user.id];
  return userId === undefined
    ? leaderboardNote(words, await parts.api.records.leaderboard(place, askerId, page), page, askerId)
    : statsNote(words, await parts.api.records.stats(place, askerId, { ...page, userId }), page, askerId);
}

async function answerTo(parts: BotParts, command: ChatInputCommandInteraction): Promise<Note> {
  const { commandName, options, user } = command;
  const page = readPage(parts.games, options.getString("game"), options.getString("period"));
  if (commandName === "stats")
    return draw(parts, command, { ...page, userId: (options.getUser("member") ?? user).id });
  const typed = options.getString("board") ?? undefined;
  if (typed === undefined || BOARD_ID.test(typed)) return draw(parts, command, { ...page, boardId: typed });
  const [board] = await findBoards(parts, command, typed);
  return board
    ? draw(parts, command, { ...page, boardId: board.id })
    : { content: wordsOf(command).recordsText.noSuchBoard };
}

export async function showRecords(parts: BotParts, command: ChatInputCommandInteraction): Promise<void> {
  await tell(command, await inTime(command, "asker", answerTo(parts, command)));
}

export async function turnPage(
  parts: BotParts,
  click: MessageComponentInteraction,
  page: Page,
): Promise<void> {
  const userId = click.isUserSelectMenu() ? click.values[0] : page.userId;
  await click.update(await promptly(draw(parts, click, { ...page, userId })));
}

/** An autocomplete cannot be deferred, so a slow disk gives no suggestions rather than no answer. */
export async function suggestBoards(parts: BotParts, typing: AutocompleteInteraction): Promise<void> {
  const boards = await promptly(findBoards(parts, typing, typing.options.getFocused())).catch(
    (error: unknown) => {
      parts.log.warn({ err: error }, "Could not list the boards");
      return [];
    },
  );
  await typing.respond(
    boards
      .slice(0, MAX_CHOICES)
      .map((board) => ({ name: labelOf(gameWordsOf(parts, typing), board), value: board.id })),
  );
}

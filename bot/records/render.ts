import { type APIButtonComponentWithCustomId, ButtonStyle, ComponentType } from "discord.js";
import { type Entry, type Leaderboard, PERIODS, type RecordBoard, type Stats } from "../../shared/records.ts";
import type { Note } from "../answer.ts";
import { button, newLobbyRow, type Row, row } from "../components.ts";
import type { GameWords } from "../language.ts";
import { fitList, MEDALS, plain } from "../markdown.ts";
import { type Page, pageId } from "./page.ts";

const DESCRIPTION_LIMIT = 4096;
const BUTTONS_PER_ROW = 5;
const GOLD = 0xffd24a;

interface RecordsWords extends GameWords {
  /** There is a daily maze, and this server has not turned its game off. */
  readonly hasDaily: boolean;
}

function link(label: string, page: Page, slot: string, isCurrent = false): APIButtonComponentWithCustomId {
  const style = isCurrent ? ButtonStyle.Primary : ButtonStyle.Secondary;
  return { type: ComponentType.Button, style, label, custom_id: pageId(page, slot) };
}

function rowsOf(buttons: readonly APIButtonComponentWithCustomId[]): Row[] {
  return Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, index) =>
    row(...buttons.slice(index * BUTTONS_PER_ROW, (index + 1) * BUTTONS_PER_ROW)),
  );
}

/** A message has room for two rows of games. With more, the last button leads on to the next few. */
function gameLinks({ games }: GameWords, { gameId, period, userId }: Page): APIButtonComponentWithCustomId[] {
  const most = 2 * BUTTONS_PER_ROW;
  const place = Math.max(0, games.ids.indexOf(gameId ?? ""));
  const first = games.all.length > most ? place - (place % (most - 1)) : 0;
  return [...games.all.slice(first), ...games.all.slice(0, first > 0 ? 1 : 0)]
    .slice(0, most)
    .map(({ id, text }) => link(text.name, { gameId: id, period, userId }, "game", id === gameId));
}

function periodLinks({ recordsText: text }: GameWords, page: Page): APIButtonComponentWithCustomId[] {
  return PERIODS.map((period) =>
    link(text.periods[period], { ...page, period }, "period", period === page.period),
  );
}

/** The ways out of the records: to a first match, to the daily times, which are kept apart, and to the small print. */
function lastRow(words: RecordsWords, offersLobby: boolean): Row {
  const target = { lobbyId: "", onCard: false };
  return row(
    ...(offersLobby ? newLobbyRow(words).components : []),
    ...(words.hasDaily ? [button(words.recordsText.dailyTimes, { ...target, action: "daily-show" })] : []),
    button(words.recordsText.whatCounts, { ...target, action: "what-counts" }),
  );
}

function noteOf(
  { botText }: GameWords,
  title: string[],
  lines: string[],
  footer: string[],
  components: Row[],
): Note {
  const embed = {
    color: GOLD,
    title: title.join(" · "),
    description: fitList(lines, "\n", DESCRIPTION_LIMIT, botText.card.more),
    ...(footer.length > 0 && { footer: { text: footer.join(" · ") } }),
  };
  return { embeds: [embed], components };
}

function entryLine(
  { recordsText: text }: GameWords,
  board: RecordBoard,
  entry: Entry,
  askerId: string,
): string {
  const { place, name, userId } = entry;
  // In code, because Discord would renumber a list.
  const mark = place === null ? text.noPlace : (MEDALS[place - 1] ?? `\`${text.place(place)}\``);
  const who = userId === askerId ? `**${plain(name)}** (${text.you})` : plain(name);
  return `${mark} ${who} · **${text.figure(board, entry)}**`;
}

function boardLines(
  words: GameWords,
  board: RecordBoard,
  { top, own, period }: Leaderboard,
  askerId: string,
): string[] {
  const text = words.recordsText;
  const heading = [
    `**${text.measure(board)}**`,
    text.conditions(board, words.games.get(board.gameId), plain),
    "",
  ];
  const lines =
    top.length === 0
      ? [text.emptyBoard(period)]
      : top.map((entry) => entryLine(words, board, entry, askerId));
  if (own === null) return [...heading, ...lines, ...(top.length > 0 ? ["", text.notPlaced] : [])];
  const isListed = top.some(({ userId }) => userId === askerId);
  return [...heading, ...lines, ...(isListed ? [] : ["", entryLine(words, board, own, askerId)])];
}

export function leaderboardNote(words: RecordsWords, view: Leaderboard, asked: Page, askerId: string): Note {
  const { games, recordsText: text } = words;
  const { board, boards, period, players, own } = view;
  const page = { gameId: board?.gameId ?? asked.gameId, boardId: board?.id, period };
  const gameName = page.gameId && games.get(page.gameId).text.name;
  // A period that nobody chose is chosen afresh for the next game.
  const gameRows = rowsOf(gameLinks(words, { ...page, period: asked.period }));
  if (board === null)
    return noteOf(
      words,
      [text.leaderboard],
      [text.noBoards(gameName)],
      [],
      [...gameRows, lastRow(words, true)],
    );
  const index = boards.findIndex(({ id }) => id === board.id);
  const step = (label: string, by: number): APIButtonComponentWithCustomId => ({
    ...link(label, { ...page, boardId: boards.at((index + by) % boards.length)?.id }, `step${by}`),
    disabled: boards.length === 1,
  });
  const controls = row(
    ...periodLinks(words, page),
    step(text.previousBoard, -1),
    step(text.nextBoard, 1),
    link(text.myStats, { userId: askerId }, "stats"),
  );
  return noteOf(
    words,
    [games.get(board.gameId).text.name, text.periods[period]],
    boardLines(words, board, view, askerId),
    [text.field(board, players, period), text.boardOf(index + 1, boards.length)],
    [...gameRows, controls, lastRow(words, own === null)],
  );
}

export function statsNote(words: RecordsWords, stats: Stats, asked: Page, askerId: string): Note {
  const { games, recordsText: text } = words;
  const { name, period, careers, placings } = stats;
  const page = { ...asked, period };
  const careerLines = careers.flatMap((career) => [
    "",
    `**${games.get(career.gameId).text.name}** · ${text.career(career)}`,
    ...placings
      .filter(({ board }) => board.gameId === career.gameId)
      .map(
        ({ board, players, ...placing }) =>
          `- **${text.figure(board, placing)}**, ${text.placeAmong(placing.place, players)} · ${text.boardName(board, words.games.get(board.gameId), plain)}`,
      ),
  ]);
  const isEmpty = careers.length === 0;
  const lines = [
    ...(name === null ? [] : [`**${plain(name)}**`]),
    ...(isEmpty ? [text.noStats(page.userId === askerId, period)] : careerLines),
  ];
  const controls = row(
    ...periodLinks(words, page),
    link(text.allGames, { ...page, gameId: undefined }, "all", page.gameId === undefined),
    link(text.leaderboard, { gameId: page.gameId }, "board"),
  );
  const whom = row({
    type: ComponentType.UserSelect,
    custom_id: pageId(page, "whom"),
    placeholder: text.someoneElse,
  });
  return noteOf(
    words,
    [text.stats, ...(page.gameId ? [games.get(page.gameId).text.name] : []), text.periods[period]],
    lines,
    [],
    [...rowsOf(gameLinks(words, page)), controls, whom, lastRow(words, isEmpty)],
  );
}

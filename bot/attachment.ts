import type { Attachment } from "discord.js";
import type { Words } from "../assets/text/words.ts";
import type { BroughtFile, FileProblem } from "../shared/files/format.ts";
import { checkSize } from "../shared/files/read.ts";
import type { Game, GameId } from "../shared/games/contract.ts";
import { fileGames, roomiest } from "../shared/games/files.ts";
import { cleanName } from "../shared/protocol/names.ts";
import type { Ask } from "./answer.ts";
import { download } from "./download.ts";
import { gameWordsOf } from "./language.ts";
import { fitList, plain } from "./markdown.ts";
import type { BotParts } from "./parts.ts";

const MESSAGE_LENGTH = 2000;
/** Escaping can double it, and one problem must always fit. */
const PROBLEM_LENGTH = 600;

export interface Accepted {
  readonly gameId: GameId;
  readonly file: BroughtFile;
}

export interface Refused {
  /** In Discord markdown, for the asker alone. */
  readonly refusal: string;
}

function refuse(
  { botText: { file: text }, explainProblem }: Words,
  name: string,
  game: Game,
  problems: readonly FileProblem[],
): Refused {
  const heading = text.unplayable(plain(name));
  const lines = problems.map((each) => `- ${plain(explainProblem(game, each).slice(0, PROBLEM_LENGTH))}`);
  return { refusal: `${heading}\n${fitList(lines, "\n", MESSAGE_LENGTH - heading.length - 1, text.more)}` };
}

/** Downloads and checks a command's file. Where no game was chosen, the file chooses it. */
export async function readAttachment(
  parts: BotParts,
  ask: Ask,
  attachment: Attachment,
  chosen: GameId | null,
): Promise<Accepted | Refused> {
  const { api, cdnUrl, log } = parts;
  const words = gameWordsOf(parts, ask);
  const { botText, games } = words;
  const text = botText.file;
  const ids = chosen ? [chosen] : games.ids;
  const candidates = fileGames(ids.map((id) => games.get(id)));
  if (candidates === null)
    return { refusal: chosen ? text.notTaken(games.get(chosen).text.name) : botText.unknownAction };
  // Discord strips a name down to ASCII, and keeps what it was as the title.
  const name = cleanName(attachment.title ?? attachment.name) || text.unnamed;
  const largest = roomiest(candidates);
  const tooLarge = checkSize(largest.file, attachment.size);
  if (tooLarge?.ok === false) return refuse(words, name, largest, tooLarge.problems);

  const terms = { cdnUrl, maxBytes: largest.file.maxBytes };
  const bytes = await download([attachment.url, attachment.proxyURL], terms);
  if (typeof bytes === "string") {
    log.warn({ cause: bytes }, "Could not download an attachment");
    return { refusal: `${text.notFetched(plain(name))} ${text.downloads[bytes]}` };
  }
  const { gameId, report } = await api.identifyFile(ask.user.id, ids, bytes);
  return report.ok
    ? { gameId, file: { name, text: report.cleanText } }
    : refuse(words, name, games.get(gameId), report.problems);
}

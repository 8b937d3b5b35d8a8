import type { Attachment } from "discord.js";
import type { Words } from "../assets/text/all/words.ts";
import type { FileProblem } from "../shared/files/format.ts";
import { fileGames, roomiest } from "../shared/files/identify.ts";
import { checkSize } from "../shared/files/read.ts";
import { type GameId, gameIds } from "../shared/games/registry.ts";
import type { BroughtFile } from "../shared/matches/table.ts";
import { cleanName } from "../shared/protocol/names.ts";
import type { Ask } from "./answer.ts";
import { download } from "./download.ts";
import { wordsOf } from "./language.ts";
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
  gameId: GameId,
  problems: readonly FileProblem[],
): Refused {
  const heading = text.unplayable(plain(name));
  const lines = problems.map((each) => `- ${plain(explainProblem(gameId, each).slice(0, PROBLEM_LENGTH))}`);
  return { refusal: `${heading}\n${fitList(lines, "\n", MESSAGE_LENGTH - heading.length - 1, text.more)}` };
}

/** Downloads and checks a command's file. Where no game was chosen, the file chooses it. */
export async function readAttachment(
  { api, cdnUrl, log }: BotParts,
  ask: Ask,
  attachment: Attachment,
  chosen: GameId | null,
): Promise<Accepted | Refused> {
  const words = wordsOf(ask);
  const { botText, gameText } = words;
  const text = botText.file;
  const ids = chosen ? [chosen] : gameIds;
  const candidates = fileGames(ids);
  if (candidates === null)
    return { refusal: chosen ? text.notTaken(gameText[chosen].name) : botText.unknownAction };
  // Discord strips a name down to ASCII, and keeps what it was as the title.
  const name = cleanName(attachment.title ?? attachment.name) || text.unnamed;
  const largest = roomiest(candidates);
  const tooLarge = checkSize(largest.format, attachment.size);
  if (tooLarge?.ok === false) return refuse(words, name, largest.gameId, tooLarge.problems);

  const terms = { cdnUrl, maxBytes: largest.format.maxBytes };
  const bytes = await download([attachment.url, attachment.proxyURL], terms);
  if (typeof bytes === "string") {
    log.warn({ cause: bytes }, "Could not download an attachment");
    return { refusal: `${text.notFetched(plain(name))} ${text.downloads[bytes]}` };
  }
  const { gameId, report } = await api.identifyFile(ask.user.id, ids, bytes);
  return report.ok
    ? { gameId, file: { name, text: report.cleanText } }
    : refuse(words, name, gameId, report.problems);
}

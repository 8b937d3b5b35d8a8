// What is stored of a card, so that the bot can take it up again after a restart.
import { z } from "zod";
import { type Language, languageOf } from "../../shared/language.ts";

const noteSchema = z.object({
  version: z.literal(1),
  lobbyId: z.string(),
  channelId: z.string(),
  picture: z.string().optional(),
  language: z.string().optional(),
  isDesktop: z.boolean().default(false),
});

interface CardNote {
  readonly lobbyId: string;
  readonly channelId: string;
  readonly picture: string | null;
  readonly language: Language;
  readonly isDesktop: boolean;
}

export function readNote(note: string): CardNote {
  const { lobbyId, channelId, picture = null, language, isDesktop } = noteSchema.parse(JSON.parse(note));
  return { lobbyId, channelId, picture, language: languageOf(language), isDesktop };
}

export function writeNote({ lobbyId, channelId, picture, language, isDesktop }: CardNote): string {
  return JSON.stringify({
    version: 1,
    lobbyId,
    channelId,
    picture: picture ?? undefined,
    language,
    isDesktop,
  });
}

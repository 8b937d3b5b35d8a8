import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  type BaseInteraction,
} from "discord.js";
import { WORDS, type Words } from "../assets/text/words.ts";
import type { Game } from "../shared/games/contract.ts";
import { type GameRegistry, type Games, type LocalisedGame, localise } from "../shared/games/registry.ts";
import { LANGUAGE_PARAMETER, LANGUAGES, type Language, languageOf, translate } from "../shared/language.ts";

type Speaker = Pick<BaseInteraction, "locale" | "guildLocale">;

/** For what the asker alone sees. */
export const wordsOf = ({ locale }: Speaker): Words => WORDS[languageOf(locale)];

/** The shell's words, and the games with theirs. */
export interface GameWords extends Words {
  readonly games: GameRegistry<Game & LocalisedGame>;
  readonly language: Language;
}

export const withGames = (games: Games, language: Language): GameWords => ({
  ...WORDS[language],
  games: localise(games, language),
  language,
});

/** Like `wordsOf`, for an answer that names games. */
export const gameWordsOf = ({ games }: { readonly games: Games }, { locale }: Speaker): GameWords =>
  withGames(games, languageOf(locale));

/** Only a Community server can choose its language. Discord reports this one for all the others. */
const UNCHOSEN = "en-US";

/** For what the whole channel sees. */
export const sharedLanguage = ({
  guildLocale,
  locale,
}: {
  readonly guildLocale: string | null;
  readonly locale: string;
}): Language => languageOf(guildLocale === UNCHOSEN ? null : guildLocale, locale);

/** Makes one of our pages open in the asker's language. English is left to their browser, since it may be a fallback. */
export function inLanguageOf({ locale }: Speaker, link: string): string {
  const language = languageOf(locale);
  if (language === "en") return link;
  const url = new URL(link);
  url.searchParams.set(LANGUAGE_PARAMETER, language);
  return url.href;
}

export type Wording = (words: Words, language: Language) => string;

function translations(say: Wording): Record<string, string> {
  return Object.fromEntries(
    LANGUAGES.filter((each) => each !== "en").map((each) => [each, say(WORDS[each], each)]),
  );
}

interface Named {
  readonly name: string;
  readonly name_localizations: Record<string, string>;
}

interface Described extends Named {
  readonly description: string;
  readonly description_localizations: Record<string, string>;
}

export const named = (say: Wording): Named => ({
  name: say(WORDS.en, "en"),
  name_localizations: translations(say),
});

/** A command or an option. Discord reports it by its English name, whichever the user saw. */
export function described(name: keyof Words["botText"]["names"], description: Wording): Described {
  return {
    ...named(({ botText }) => botText.names[name]),
    description: description(WORDS.en, "en"),
    description_localizations: translations(description),
  };
}

/** Discord's limit, for an option's choices and for its suggestions. */
export const MAX_CHOICES = 25;

export function gameOption(games: Games, description: Wording): APIApplicationCommandOption {
  const option = { type: ApplicationCommandOptionType.String, ...described("game", description) } as const;
  if (games.all.length > MAX_CHOICES) return { ...option, autocomplete: true };
  const choices = games.all.map(({ id, translations }) => ({
    ...named((_, language) => translate(translations, language).name),
    value: id,
  }));
  return { ...option, choices };
}

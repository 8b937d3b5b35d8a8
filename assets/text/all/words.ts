// Every language at once, for the server and the bot. The Activity fetches one (see activity/load/words.ts).
import type { Language } from "../../../shared/language.ts";
import * as french from "../fr/index.ts";
import * as english from "../index.ts";
import type { Translated } from "../kit/translated.ts";
import * as portuguese from "../pt-BR/index.ts";

export type Words = Translated<typeof english>;

export const WORDS: Readonly<Record<Language, Words>> = { en: english, fr: french, "pt-BR": portuguese };

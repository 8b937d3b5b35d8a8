// Every language at once, for the server and the bot. The Activity fetches one (see activity/text.ts).
import type { Language } from "../../shared/language.ts";
import type { Translated } from "./common/translated.ts";
import * as english from "./en/index.ts";
import * as french from "./fr/index.ts";
import * as portuguese from "./pt-BR/index.ts";

export type Words = Translated<typeof english>;

export const WORDS: Readonly<Record<Language, Words>> = { en: english, fr: french, "pt-BR": portuguese };

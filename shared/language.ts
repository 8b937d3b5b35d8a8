/** Each is a BCP 47 tag, and but for English also Discord's name for the locale. */
export const LANGUAGES = ["en", "fr", "pt-BR"] as const;
export type Language = (typeof LANGUAGES)[number];

/** English, and any of the others. */
export type Translations<Text> = { readonly en: Text } & { readonly [Each in Language]?: Text };

export function translate<Text>(translations: Translations<Text>, language: Language): Text {
  return translations[language] ?? translations.en;
}

const baseOf = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];

/** The first of these locales that Moulin speaks, whatever its region, or else English. */
export function languageOf(...locales: readonly (string | null | undefined)[]): Language {
  const spoken = locales.flatMap((locale) =>
    LANGUAGES.filter((each) => baseOf(each) === baseOf(locale ?? "")),
  );
  return spoken[0] ?? "en";
}

/** The query parameter by which a link names the language of its page. */
export const LANGUAGE_PARAMETER = "lang";

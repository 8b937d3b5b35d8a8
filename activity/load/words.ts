// In the bundle, an import from assets/text reads `spoken` instead, and preload.ts has it filled first.
// bin/words-plugin.ts makes that so.
import { lobbyWords } from "virtual:words";
import type { Language } from "../../shared/language.ts";

/** Whatever the catalogues that have come export. */
export const spoken: Record<string, unknown> = {};

let chosen: Promise<Language>;

/** What settles the language, such as the SDK's chunk, must import no catalogue: it would wait for itself. */
export function speak(language: Promise<Language>): void {
  chosen = language;
}

/** Fetches these catalogues in the player's language. The lobby's come together, and say where the others are. */
export async function fetchWords(catalogues: readonly string[]): Promise<void> {
  const language = await chosen;
  const { others, ...lobby } = await lobbyWords[language]();
  // First, because the others read from it as they load.
  Object.assign(spoken, lobby);
  Object.assign(spoken, ...(await Promise.all(catalogues.map((name) => others[name]?.()))));
  document.documentElement.lang = language;
}

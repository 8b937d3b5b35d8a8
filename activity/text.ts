// The words of the player's language. The lobby's modules load while those are being fetched, so they read them
// inside their functions. Whatever is fetched later may read them as it loads.

import type { Translated } from "../assets/text/common/translated.ts";
import type * as english from "../assets/text/en/lobby.ts";
import type { GameId } from "../shared/games/contract.ts";
import type { GameText } from "../shared/games/text.ts";
import type { Listing } from "../shared/kit/listing.ts";
import { type Language, translate } from "../shared/language.ts";

type Shell = Translated<typeof english>;

export interface LobbyWords {
  readonly language: Language;
  readonly shell: Shell;
  /** The kit games. */
  readonly listings: readonly Listing[];
  textOf(id: GameId): GameText;
}

export let accessText: Shell["accessText"];
export let activityText: Shell["activityText"];
export let computerName: Shell["computerName"];
export let dailyButtonText: Shell["dailyButtonText"];
export let eveningText: Shell["eveningText"];
export let fileTitle: Shell["fileTitle"];
export let kitText: Shell["kitText"];
export let playerName: Shell["playerName"];
export let replayButtonText: Shell["replayButtonText"];
export let sharedSeatName: Shell["sharedSeatName"];
/** What the lobby says of a game. */
export let lobbyTextOf: LobbyWords["textOf"];

let language: Language = "en";

export function setWords(words: LobbyWords): void {
  ({ language, textOf: lobbyTextOf } = words);
  ({ accessText, activityText, computerName, dailyButtonText, eveningText } = words.shell);
  ({ fileTitle, kitText, playerName, replayButtonText, sharedSeatName } = words.shell);
}

/** For a part that is fetched on demand, and brings its words in every language. English stands in for a missing one. */
export function inPlayersLanguage<English>(
  translations: { readonly en: English } & {
    readonly [Each in Exclude<Language, "en">]?: NoInfer<Translated<English>>;
  },
): English {
  return translate<unknown>(translations, language) as English;
}

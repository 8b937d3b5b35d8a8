// All of the formats that is in the first bundle: the places where the rest is loaded.
import type { JSX } from "preact";
import { presentPlayers } from "../../shared/game-night/seating.ts";
import type { Party } from "../session/party.ts";
import { lazyControl } from "../ui/lazy-screen.tsx";

/** With fewer, every format is one match after another. */
const FEWEST = 3;

const Choice = lazyControl(async () => (await import("./choice.tsx")).FormatChoice);
const Summary = lazyControl(async () => (await import("./choice.tsx")).FormatSummary);
const Suggestion = lazyControl(async () => (await import("./choice.tsx")).TablesSuggestion);

const isCrowd = (party: Party): boolean => presentPlayers(party.members.value).length >= FEWEST;

export function offersFormats(party: Party): boolean {
  const { format = "single" } = party.night.value;
  return isCrowd(party) || format !== "single";
}

export function FormatChoice({ party }: { readonly party: Party }): JSX.Element | null {
  return offersFormats(party) ? <Choice party={party} /> : null;
}

export function FormatSummary({ party }: { readonly party: Party }): JSX.Element | null {
  return offersFormats(party) ? <Summary party={party} /> : null;
}

export function TablesSuggestion({ party }: { readonly party: Party }): JSX.Element | null {
  return isCrowd(party) && party.night.value.format === undefined ? <Suggestion party={party} /> : null;
}

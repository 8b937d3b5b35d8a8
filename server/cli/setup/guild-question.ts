// The question of which Discord servers may use the installation.
import { doctorText } from "../../../assets/text/terminal/doctor.ts";
import { setupText } from "../../../assets/text/terminal/setup.ts";
import { bareValue, type Environment } from "../../settings/env-file.ts";
import { readSetting } from "../../settings/settings.ts";
import { StartupError } from "../../startup-error.ts";
import { guildLabel } from "../doctor/access.ts";
import { fetchGuilds, type Guild } from "../doctor/discord-api.ts";
import { Fault } from "../doctor/finding.ts";
import { askOptional, type Interview } from "./interview.ts";

const text = setupText.guilds;
/** Any more are chosen by name or by id. */
const MOST_SHOWN = 30;

/** Null if Discord does not tell. The question can be answered without the list. */
export function listGuilds(apiUrl: string, botToken: string): Promise<Guild[] | null> {
  return fetchGuilds(apiUrl, botToken).catch((error: unknown) => {
    if (error instanceof Fault) return null;
    throw error;
  });
}

function menu(guilds: readonly Guild[] | null): string[] {
  if (guilds === null) return [doctorText.access.unlisted];
  if (guilds.length === 0) return [text.none];
  const rows = guilds.slice(0, MOST_SHOWN).map(({ id, name }, index) => `${index + 1}. ${name} (${id})`);
  return [
    text.listed,
    ...rows,
    ...(guilds.length > MOST_SHOWN ? [text.more(guilds.length - MOST_SHOWN)] : []),
  ];
}

/** A number on the list, or a name, becomes its server's id. Anything else is left for the setting's own reader. */
function withIds(entry: string, guilds: readonly Guild[]): string {
  const numbered = (word: string): string => guilds.slice(0, MOST_SHOWN)[Number(word) - 1]?.id ?? "";
  const named = guilds.filter(({ name }) => name.toLowerCase() === entry.toLowerCase()).map(({ id }) => id);
  const meanings = new Set([...named, numbered(entry)].filter(Boolean));
  if (meanings.size > 1) throw new StartupError(text.ambiguous(entry));
  const [only] = meanings;
  if (only !== undefined) return only;
  if (!/^[\d\s]+$/.test(entry)) return entry;
  return entry.replace(/\b\d{1,3}\b/g, (number) => {
    if (numbered(number) === "") throw new StartupError(text.notListed(number));
    return numbered(number);
  });
}

function acceptGuilds(typed: string, guilds: readonly Guild[]): string {
  const entries = bareValue(typed.replace(/^\s*ALLOWED_GUILDS\s*=/, "")).split(/[,;]/);
  const list = entries.map((entry) => withIds(bareValue(entry), guilds)).join(",");
  return readSetting({ ALLOWED_GUILDS: list }, "ALLOWED_GUILDS")?.join(",") ?? "any";
}

export function askGuilds(interview: Interview, guilds: readonly Guild[] | null): Promise<Environment> {
  const saved = interview.draft.saved();
  function accept(typed: string): string {
    if (typed !== saved.ALLOWED_GUILDS) return acceptGuilds(typed, guilds ?? []);
    // It is checked but not tidied, so that keeping it replaces nothing.
    readSetting(saved, "ALLOWED_GUILDS");
    return typed;
  }
  return askOptional(interview, "ALLOWED_GUILDS", accept, menu(guilds));
}

/** Who can use an installation that has these settings. */
export function accessSummary(environment: Environment, guilds: readonly Guild[] | null): string[] {
  const { access } = doctorText;
  const allowed = readSetting(environment, "ALLOWED_GUILDS");
  const onDiscord =
    allowed === null
      ? [access.open.message, text.restrictLater]
      : [access.restricted(allowed.map((id) => guildLabel(id, guilds ?? [])))];
  return readSetting(environment, "ALLOW_GUESTS") ? [...onDiscord, access.guests.message] : onDiscord;
}

// Reads ALLOWED_GUILDS. Whatever is unclear stops start-up, since to skip it could open the installation to everyone.
import { z } from "zod";
import { StartupError } from "../startup-error.ts";
import type { Environment } from "./env-file.ts";
import { type Kind, quoted } from "./kinds.ts";

const GUILD_ID = /^[1-9]\d{16,19}$/;
/** A link to a channel, a message or an event starts with its server's id. */
const LINK = /^(?:https?:\/\/)?(?:\w+\.)?discord(?:app)?\.com\/(?:channels|events)\/(\d+)(?:[/?]\S*)?$/i;
const HOW_TO_COPY =
  "In Discord, right-click one of the server's channels and choose Copy Link: that will do in place of the id";

/** The first that matches names the cause. */
const MISTAKES: readonly (readonly [pattern: RegExp, cause: string])[] = [
  [/\/channels\/@me/i, "is a link to a direct message, which is in no server"],
  [/discord\.gg\/|\/invite\//i, "is an invitation, which does not hold the server's id"],
  [/^<?[#@]/, "is a channel, a person or a role, and not a server"],
  [/^\d+([.,]\d+)?e\+?\d+$/i, "is a number that a spreadsheet has rounded"],
  [/^\d{21,}$/, "is too long for an id. A comma may be missing"],
  [/^[\d\s]+$/, "is not a whole id, which has 17 to 20 digits"],
  [/^(any|all|\*)$/i, "is not an id. To allow every server, write the word any alone"],
  [/\d{17}/, "has something beside the id"],
];

function idsIn(entry: string): string[] {
  const words = entry.match(/[^\s"'`[\]]+/g) ?? [];
  return words.map((word) => LINK.exec(word.replace(/^<(.*)>$/, "$1"))?.[1] ?? word);
}

function mistakeIn(entry: string): string {
  const cause = MISTAKES.find(([pattern]) => pattern.test(entry))?.[1] ?? "is not an id";
  return `${quoted(entry) ?? "One of them"} ${cause}. ${HOW_TO_COPY}`;
}

const entriesOf = (list: string): string[] => list.split(/[,;，、\n]/).map((entry) => entry.trim());

/** Null is any server. */
export const GUILD_LIST: Kind<readonly string[] | null> = {
  schema: z.union([
    z
      .string()
      .regex(/^any$/i)
      .transform(() => null),
    z
      .string()
      .transform((list) => [...new Set(entriesOf(list).flatMap(idsIn))])
      .pipe(z.array(z.string().regex(GUILD_ID)).min(1)),
  ]),
  rule: "be ids of Discord servers, separated by commas",
  causeOf(list: string): string {
    const wrong = entriesOf(list).find((entry) => idsIn(entry).some((id) => !GUILD_ID.test(id)));
    return wrong === undefined ? "It names none. To allow every server, write any" : mistakeIn(wrong);
  },
};

const NEAR_MISS = /^(MOULIN_|DISCORD_)?(AL+OWE?D?_?(GUILDS?|SERVERS?)(_?IDS?)?|(GUILD|SERVER)S?_?ALLOW\w*)$/i;

/** Any other unknown name gets only a warning. */
export function refuseMisnamedGuildList(environment: Environment): void {
  if (environment.ALLOWED_GUILDS !== undefined) return;
  const name = Object.keys(environment).find((each) => each !== "ALLOWED_GUILDS" && NEAR_MISS.test(each));
  if (name !== undefined)
    throw new StartupError(
      `${name} is not a setting, so every Discord server would be allowed. Rename it to ALLOWED_GUILDS, or add ALLOWED_GUILDS=any.`,
    );
}

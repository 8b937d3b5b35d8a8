// Who can use this installation. Discord lets anybody add an application to their own account, so only settings limit that.
import { doctorText } from "../../../assets/text/terminal/doctor.ts";
import type { DiscordSettings, Settings } from "../../settings/settings.ts";
import { installLink } from "../portal.ts";
import { fetchGuilds, type Guild } from "./discord-api.ts";
import { Fault, type Finding, ok, skipped, warning } from "./finding.ts";

const text = doctorText.access;

/** With its name, if the bot is in it. */
export function guildLabel(id: string, guilds: readonly Guild[]): string {
  const name = guilds.find((guild) => guild.id === id)?.name;
  return name === undefined ? id : `${name} (${id})`;
}

async function checkGuildList(
  allowed: readonly string[],
  discord: DiscordSettings,
  mayAsk: boolean,
): Promise<Finding[]> {
  const restricted = (guilds: readonly Guild[]): Finding =>
    ok("access", text.restricted(allowed.map((id) => guildLabel(id, guilds))));
  if (!mayAsk) return [restricted([])];
  try {
    const guilds = await fetchGuilds(discord.apiUrl, discord.botToken);
    const absent = allowed.filter((id) => !guilds.some((guild) => guild.id === id));
    return [
      restricted(guilds),
      absent.length === 0
        ? ok("allowed-servers", text.hasBot)
        : warning("allowed-servers", text.lacksBot(absent, installLink(discord.clientId))),
    ];
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return [restricted([]), skipped("allowed-servers", text.unlisted)];
  }
}

/** `isTokenAccepted` spares Discord a request that it would refuse. */
export async function checkAccess(
  { allowedGuilds, allowGuests }: Settings,
  discord: DiscordSettings,
  isTokenAccepted: boolean,
): Promise<Finding[]> {
  const onDiscord =
    allowedGuilds === null
      ? [warning("access", text.open)]
      : await checkGuildList(allowedGuilds, discord, isTokenAccepted);
  return allowGuests ? [...onDiscord, warning("guests", text.guests)] : onDiscord;
}

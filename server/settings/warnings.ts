import type { Environment } from "./env-file.ts";
import { SETTING_NAMES, type Settings } from "./settings.ts";

const SOUND_KEY_LENGTH = 24;
const LOOKS_LIKE_OURS =
  /^(DISCORD_|ALLOW(ED)?_GU|ADMIN_?KEY|ACTIVITY_|(BOT_)?TOKEN$|CLIENT_(ID|SECRET)$|PUBLIC_UR|DATA_?DIR|MATCH_LOG|SERVER_DATA|ABUSE_)/;

/** What is probably a mistake, though Moulin can run with it. */
export function settingsWarnings(
  environment: Environment,
  { discord, publicUrl, adminKey, abuseContact }: Settings,
): string[] {
  const warnings = Object.keys(environment)
    .filter((name) => LOOKS_LIKE_OURS.test(name) && !SETTING_NAMES.includes(name))
    .map((name) => `${name} is not one of Moulin's settings, and is ignored. .env.example has their names`);
  if (adminKey !== null && adminKey.length < SOUND_KEY_LENGTH)
    warnings.push(`ADMIN_KEY is short enough to guess. Use ${SOUND_KEY_LENGTH} random characters or more`);
  if (discord && publicUrl && !abuseContact)
    warnings.push("ABUSE_CONTACT is not set, and Discord requires a way to report abuse");
  if (discord && publicUrl && !/\.|^localhost$/.test(new URL(publicUrl).hostname))
    warnings.push(
      "PUBLIC_URL has no domain, and Discord refuses such a link in a button. Players get it as text",
    );
  if (discord && !publicUrl)
    warnings.push("PUBLIC_URL is not set, so browser links work only on this machine");
  return warnings;
}

// What the Developer Portal's switches must be, as far as Discord reports them.
import { type Advice, doctorText as text } from "../../../assets/text/terminal/doctor.ts";
import type { DiscordSettings } from "../../settings/settings.ts";
import { BOT_PERMISSIONS, INSTALL_SCOPES, installLink } from "../portal.ts";
import {
  type Application,
  fetchApplication,
  fetchCommands,
  proveSecret,
  type RegisteredCommand,
} from "./discord-api.ts";
import { Fault, type Finding, failed, failureOf, ok, skipped, warning } from "./finding.ts";

const EMBEDDED_FLAG = 1 << 17;
const ADMINISTRATOR = 1n << 3n;
const [GUILD_INSTALL, USER_INSTALL] = ["0", "1"];
const ENTRY_POINT = 4;
const ANSWERED_BY_BOT = 1;

interface Words {
  readonly ok: string;
  readonly bad: Advice;
}

const verdict = (id: string, isGood: boolean, words: Words): Finding =>
  isGood ? ok(id, words.ok) : failed(id, words.bad);

/** A field that Discord leaves out is unknown, and not wrong. */
function judge<Field>(
  id: string,
  field: Field | undefined,
  isGood: (field: Field) => boolean,
  words: Words & { readonly what: string },
): Finding {
  return field === undefined ? skipped(id, text.unknown(words.what)) : verdict(id, isGood(field), words);
}

/** What stops people from playing. */
export function checkSwitches(application: Application): Finding[] {
  const { flags, redirect_uris: redirects, integration_types_config: installs } = application;
  return [
    judge("activities", flags, (bits) => (bits & EMBEDDED_FLAG) !== 0, text.activities),
    verdict("interactions-endpoint", !application.interactions_endpoint_url, text.endpoint),
    judge("redirect", redirects, (uris) => uris.some(Boolean), text.redirect),
    judge("guild-install", installs, (kinds) => GUILD_INSTALL in kinds, text.guildInstall),
    judge("user-install", installs, (kinds) => USER_INSTALL in kinds, text.userInstall),
    judge("code-grant", application.bot_require_code_grant, (isRequired) => !isRequired, text.codeGrant),
  ];
}

function checkInstallDefaults({
  integration_types_config: installs,
  install_params: general,
}: Application): Finding {
  const [id, words] = ["install-defaults", text.installDefaults];
  const defaults = installs?.[GUILD_INSTALL]?.oauth2_install_params ?? general;
  if (!defaults) return skipped(id, text.unknown(words.what));
  const missing = [
    ...INSTALL_SCOPES.filter((scope) => !defaults.scopes.includes(scope)),
    ...Object.entries(BOT_PERMISSIONS).flatMap(([name, bit]) =>
      defaults.permissions & (bit | ADMINISTRATOR) ? [] : name,
    ),
  ];
  return missing.length === 0 ? ok(id, words.ok) : warning(id, words.bad(missing));
}

function checkInstalled({ id, approximate_guild_count: servers }: Application): Finding {
  const words = text.installed;
  if (typeof servers !== "number") return skipped("installed", text.unknown(words.what));
  return servers > 0 ? ok("installed", words.ok(servers)) : warning("installed", words.bad(installLink(id)));
}

function checkCommands(commands: readonly RegisteredCommand[]): Finding[] {
  const entryPoint = commands.find(({ type }) => type === ENTRY_POINT);
  const hasPlay = commands.some(({ name }) => name === "play");
  return [
    entryPoint
      ? ok("entry-point", text.entryPoint.ok(entryPoint.handler === ANSWERED_BY_BOT))
      : failed("entry-point", text.entryPoint.bad),
    hasPlay ? ok("commands", text.commands.ok) : warning("commands", text.commands.bad),
  ];
}

/** A reset would end a token that is only on the wrong line. */
async function fetchOwnApplication({
  apiUrl,
  botToken,
  clientSecret,
}: DiscordSettings): Promise<Application> {
  return fetchApplication(apiUrl, botToken).catch(async (error: unknown) => {
    const isRejected = error instanceof Fault && error.advice === text.token.rejected;
    const isSwapped = isRejected && (await fetchApplication(apiUrl, clientSecret).catch(() => null)) !== null;
    throw isSwapped ? new Fault(text.token.swapped) : error;
  });
}

async function checkApplication(discord: DiscordSettings, publicUrl: string | null): Promise<Finding[]> {
  const { apiUrl, botToken, clientId, clientSecret } = discord;
  const application = await fetchOwnApplication(discord);
  const { id, name } = application;
  if (id !== clientId)
    return [failed("client-id", text.token.foreign(name, id)), skipped("application", text.discord.skipped)];
  const [secret, commands] = await Promise.all([
    proveSecret(apiUrl, id, clientSecret).then(
      () => ok("client-secret", text.secret.ok),
      failureOf("client-secret"),
    ),
    fetchCommands(apiUrl, botToken, id).then(checkCommands, failureOf("commands")),
  ]);
  return [
    ok("bot-token", text.token.ok(name, id)),
    secret,
    checkSwitches(application),
    commands,
    checkInstallDefaults(application),
    checkInstalled(application),
    application.privacy_policy_url
      ? ok("privacy-policy", text.privacy.ok)
      : warning("privacy-policy", text.privacy.bad(publicUrl)),
  ].flat();
}

export function checkDiscord(discord: DiscordSettings, publicUrl: string | null): Promise<Finding[]> {
  return checkApplication(discord, publicUrl).catch((error: unknown) => [
    failureOf("bot-token")(error),
    skipped("application", text.discord.skipped),
  ]);
}

// The questions that `doctor` and `setup` put to Discord. None changes anything. Each throws a `Fault`.
import { type ZodType, z } from "zod";
import { type Advice, doctorText as text } from "../../../assets/text/terminal/doctor.ts";
import { userAgent } from "../../user-agent.ts";
import { Fault } from "./finding.ts";
import { networkCause, request } from "./request.ts";

const installSchema = z.object({ scopes: z.array(z.string()), permissions: z.coerce.bigint() });

/** Discord may leave out any field but the first two. */
const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  flags: z.number().optional(),
  interactions_endpoint_url: z.string().nullish(),
  redirect_uris: z.array(z.string().nullable()).optional(),
  integration_types_config: z
    .record(z.string(), z.object({ oauth2_install_params: installSchema.nullish() }))
    .optional(),
  install_params: installSchema.nullish(),
  bot_require_code_grant: z.boolean().optional(),
  privacy_policy_url: z.string().nullish(),
  approximate_guild_count: z.number().nullish(),
});
const commandSchema = z.object({ name: z.string(), type: z.number(), handler: z.number().nullish() });
const guildSchema = z.object({ id: z.string(), name: z.string() });

/** The most that Discord gives at once. */
const GUILDS_PER_PAGE = 200;

export type Guild = z.output<typeof guildSchema>;
export type Application = z.output<typeof applicationSchema>;
export type RegisteredCommand = z.output<typeof commandSchema>;

interface Question<Value> {
  readonly path: string;
  readonly authorization: string;
  readonly form?: URLSearchParams;
  readonly schema: ZodType<Value>;
  /** What a 401 means. */
  readonly rejected: Advice;
}

async function ask<Value>(
  apiUrl: string,
  { path, authorization, form, schema, rejected }: Question<Value>,
): Promise<Value> {
  const headers = { authorization, "user-agent": userAgent(null) };
  const init = { method: form ? "POST" : "GET", headers, body: form };
  const {
    status,
    body,
    headers: answered,
  } = await request(`${apiUrl}/v10${path}`, init).catch((error: unknown) => {
    throw new Fault(text.discord.noAnswer(apiUrl, networkCause(error)));
  });
  // OAuth2 allows a 400 for a wrong secret.
  if (status === 401 || (body as { error?: unknown } | null)?.error === "invalid_client")
    throw new Fault(rejected);
  if (status === 429 || status >= 500)
    throw new Fault(text.discord.busy(status, Number(answered.get("retry-after"))));
  const parsed = schema.safeParse(body);
  if (status !== 200 || !parsed.success) throw new Fault(text.discord.unexpected(apiUrl, status));
  return parsed.data;
}

function askAsBot<Value>(
  apiUrl: string,
  botToken: string,
  path: string,
  schema: ZodType<Value>,
): Promise<Value> {
  return ask(apiUrl, { path, authorization: `Bot ${botToken}`, schema, rejected: text.token.rejected });
}

export function fetchApplication(apiUrl: string, botToken: string): Promise<Application> {
  return askAsBot(apiUrl, botToken, "/applications/@me", applicationSchema);
}

export function fetchCommands(
  apiUrl: string,
  botToken: string,
  clientId: string,
): Promise<RegisteredCommand[]> {
  return askAsBot(apiUrl, botToken, `/applications/${clientId}/commands`, z.array(commandSchema));
}

/** The servers that the bot is in. */
export async function fetchGuilds(apiUrl: string, botToken: string): Promise<Guild[]> {
  const guilds: Guild[] = [];
  for (;;) {
    const path = `/users/@me/guilds?limit=${GUILDS_PER_PAGE}&after=${guilds.at(-1)?.id ?? 0}`;
    const page = (await askAsBot(apiUrl, botToken, path, z.array(guildSchema).nullable())) ?? [];
    guilds.push(...page);
    if (page.length < GUILDS_PER_PAGE) return guilds;
  }
}

/** The token that Discord grants acts for the application's owner, so it is dropped unread. */
export async function proveSecret(apiUrl: string, clientId: string, clientSecret: string): Promise<void> {
  await ask(apiUrl, {
    path: "/oauth2/token",
    authorization: `Basic ${btoa(`${clientId}:${clientSecret}`)}`,
    form: new URLSearchParams({ grant_type: "client_credentials", scope: "identify" }),
    schema: z.object({ token_type: z.string() }),
    rejected: text.secret.rejected,
  });
}

import { DefaultRestOptions, type RESTOptions, type ResponseLike } from "discord.js";
import type { Clock } from "../shared/clock.ts";
import { MustWait, tokenRejected } from "./retry.ts";

/** discord.js waits out a rate limit in silence. One longer than this is an error instead, and so is reported. */
const LONGEST_SILENT_WAIT_MS = 10_000;
const UNSTATED_WAIT_MS = 60_000;

type Request = Parameters<RESTOptions["makeRequest"]>;

const isJson = ({ headers }: ResponseLike): boolean => headers.get("content-type")?.includes("json") ?? false;

/** For a 429 that is about the bot or its address as a whole. Null for one that discord.js can handle. */
function banLength(response: ResponseLike): number | null {
  const waitMs = 1000 * Number(response.headers.get("retry-after"));
  if (!(waitMs > 0)) return UNSTATED_WAIT_MS;
  const isLongAndGlobal = response.headers.has("x-ratelimit-global") && waitMs > LONGEST_SILENT_WAIT_MS;
  return isLongAndGlobal || !isJson(response) ? waitMs : null;
}

/**
 * Options for all of the bot's REST clients, which then share one knowledge of a ban: calling on makes it longer.
 * `onTrouble` hears of each failure that may hold for every request.
 */
export function restOptions(
  api: string,
  cdn: string,
  clock: Clock,
  onTrouble: () => void,
): Partial<RESTOptions> {
  let bannedUntil = 0;
  const banned = (): MustWait =>
    new MustWait(
      "Discord has blocked the bot or this server's address (HTTP 429)",
      bannedUntil - clock.now(),
    );

  function faultIn(response: ResponseLike, [, { headers }]: Request): Error | null {
    const { status } = response;
    const waitMs = status === 429 ? banLength(response) : null;
    if (waitMs !== null) {
      bannedUntil = clock.now() + waitMs;
      return banned();
    }
    // Caught here, because discord.js would drop the token for good.
    if (status === 401 && "Authorization" in Object(headers)) return tokenRejected("HTTP 401");
    if (status === 204 || status >= 500 || isJson(response)) return null;
    return new Error(
      `something other than Discord's API answers at ${api} (HTTP ${status}). Check DISCORD_API_URL, and any firewall on the way out`,
    );
  }

  async function send(...request: Request): Promise<ResponseLike> {
    if (clock.now() < bannedUntil) throw banned();
    const response = await DefaultRestOptions.makeRequest(...request);
    if (response.status >= 500) onTrouble();
    const fault = faultIn(response, request);
    if (fault === null) return response;
    // Frees the connection.
    await response.text();
    throw fault;
  }

  return {
    api,
    cdn,
    rejectOnRateLimit: ({ retryAfter, timeToReset }) =>
      Math.max(retryAfter, timeToReset) > LONGEST_SILENT_WAIT_MS,
    makeRequest: (...request) =>
      send(...request).catch((error: unknown) => {
        onTrouble();
        throw error;
      }),
  };
}

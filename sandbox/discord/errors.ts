import type { z } from "zod";

/** Discord's error codes, each with its usual status and its wording. */
const ERRORS = {
  10002: [404, "Unknown Application"],
  10003: [404, "Unknown Channel"],
  10004: [404, "Unknown Guild"],
  10007: [404, "Unknown Member"],
  10008: [404, "Unknown Message"],
  10015: [404, "Unknown Webhook"],
  10062: [404, "Unknown interaction"],
  10065: [404, "Unknown Voice State"],
  30016: [400, "Maximum number of invites reached (1000)"],
  30046: [429, "Maximum number of edits to messages older than 1 hour reached."],
  40005: [413, "Request entity too large"],
  40060: [400, "Interaction has already been acknowledged."],
  40094: [400, "This interaction has hit the maximum number of follow up messages"],
  40333: [403, "Cloudflare is blocking your request. Set a proper User-Agent."],
  50001: [403, "Missing Access"],
  50005: [403, "Cannot edit a message authored by another user"],
  50006: [400, "Cannot send an empty message"],
  50013: [403, "Missing Permissions"],
  50024: [400, "Cannot execute action on this channel type"],
  50027: [401, "Invalid Webhook Token"],
  50035: [400, "Invalid Form Body"],
  50109: [400, "The request body contains invalid JSON."],
  50240: [400, "You cannot remove this app's Entry Point command in a bulk update operation."],
  200000: [400, "Message was blocked by automatic moderation"],
} as const;

export type ErrorCode = keyof typeof ERRORS;

/** A REST answer other than success. Handlers throw it and the router sends it. */
export class HttpError extends Error {
  readonly status: number;
  /** JSON, or the HTML of a page from what stands in front of Discord. */
  readonly body: object | string;
  readonly headers: Readonly<Record<string, string>>;

  constructor(status: number, body: object | string, headers: Record<string, string> = {}) {
    super(`${status} ${JSON.stringify(body)}`);
    this.status = status;
    this.body = body;
    this.headers = headers;
  }
}

export function isErrorCode(code: number): code is ErrorCode {
  return code in ERRORS;
}

export function discordError(code: ErrorCode, extra: object = {}): HttpError {
  const [status, message] = ERRORS[code];
  return new HttpError(status, { code, message, ...extra });
}

export function statusError(status: number, reason: string): HttpError {
  return new HttpError(status, { code: 0, message: `${status}: ${reason}` });
}

export function tooManyRequests(waitMs: number, scope: "user" | "global", code: 0 | 30046 = 0): HttpError {
  const message = code ? ERRORS[code][1] : "You are being rate limited.";
  const global = scope === "global";
  return new HttpError(
    429,
    { code, message, retry_after: waitMs / 1000, global },
    {
      "Retry-After": String(Math.ceil(waitMs / 1000)),
      "X-RateLimit-Scope": scope,
      ...(global && { "X-RateLimit-Global": "true" }),
    },
  );
}

/** Error 50035, with the complaint nested under the field's path as Discord nests it. */
export function invalidField(path: readonly PropertyKey[], message: string): HttpError {
  const complaint: object = { _errors: [{ code: "BASE_TYPE_INVALID", message }] };
  const errors = path.reduceRight<object>((inner, key) => ({ [String(key)]: inner }), complaint);
  return discordError(50035, { errors });
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw invalidField(issue?.path ?? [], issue?.message ?? "Invalid body.");
}

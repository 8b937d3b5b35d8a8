import type { Logger } from "pino";
import type { ZodType } from "zod";
import { RelayError } from "../shared/protocol/errors.ts";
import type { Problem } from "../shared/protocol/messages.ts";

/** Validates what a client sent, or refuses it by naming the first field that is wrong. */
export function validate<Value>(schema: ZodType<Value>, input: unknown): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new RelayError(
    "bad-request",
    `${issue?.path.join(".") || "The request"}: ${issue?.message.slice(0, 200)}`,
  );
}

/** What a client is told of an error. Anything unforeseen is logged, and its details kept from the client. */
export function problemOf(error: unknown, log: Logger): Problem {
  if (error instanceof RelayError) return { code: error.code, message: error.message };
  log.error({ err: error }, "A request failed unexpectedly");
  return { code: "server-error", message: "Something went wrong on the server. Its log has the cause." };
}

import { setTimeout as sleep } from "node:timers/promises";
import { DiscordjsErrorCodes } from "discord.js";

export interface BotStatus {
  /** While `connecting` the bot keeps trying. `failed` needs the host's hand, and a restart. */
  readonly state: "connecting" | "ready" | "failed";
  readonly problem?: string;
}

/** A mistake in the settings, which no waiting cures. */
export class Misconfigured extends Error {}

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 5 * 60_000;

export function statusAfter(what: string, error: unknown): BotStatus {
  const { code, status, message } = error as { code?: unknown; status?: unknown; message: string };
  const isBadToken = code === DiscordjsErrorCodes.TokenInvalid || status === 401;
  return {
    state: isBadToken || error instanceof Misconfigured ? "failed" : "connecting",
    problem: `Could not ${what}: ${isBadToken ? "Discord rejects DISCORD_BOT_TOKEN" : message}${typeof status === "number" ? ` (HTTP ${status})` : ""}`,
  };
}

/** Tries a step, ever more slowly, until it works or fails for good. */
export async function persevere(
  what: string,
  step: () => Promise<void>,
  report: (status: BotStatus) => void,
  signal: AbortSignal,
): Promise<void> {
  for (let delayMs = FIRST_RETRY_MS; !signal.aborted; delayMs = Math.min(MAX_RETRY_MS, delayMs * 2)) {
    try {
      return await step();
    } catch (error) {
      if (signal.aborted) return;
      const status = statusAfter(what, error);
      report(status);
      if (status.state === "failed") return;
    }
    await sleep(delayMs, undefined, { signal }).catch(() => {});
  }
}

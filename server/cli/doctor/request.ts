import { doctorText } from "../../../assets/text/terminal/doctor.ts";

export const TIMEOUT_MS = 8000;

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly text: string;
  /** Null unless it is JSON. */
  readonly body: unknown;
}

/** A redirect is an answer: Discord's proxy and a WebSocket would not follow it either. */
export async function request(url: string, init: RequestInit = {}): Promise<Answer> {
  const response = await fetch(url, { ...init, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
  return {
    status: response.status,
    headers: response.headers,
    text: await response.clone().text(),
    body: await response.json().catch(() => null),
  };
}

/** `fetch` says only that it failed, and keeps the reason in `cause`. */
export function networkCause(error: unknown): string {
  const { name, code = "", message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  if (name === "TimeoutError") return doctorText.causes.silence;
  return doctorText.causes.network[code] ?? (message.trim() || code);
}

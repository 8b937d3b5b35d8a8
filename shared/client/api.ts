import { RelayError } from "../protocol/errors.ts";
import type { Problem } from "../protocol/messages.ts";

const TIMEOUT_MS = 20_000;

/** Calls a route under `/api`: a POST when there is a body, else a GET. */
export function callApi<Answer>(url: string, route: string, body?: object): Promise<Answer> {
  const sending = fetch(`${url}/api/${route}`, {
    method: body === undefined ? "GET" : "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  return readAnswer(url, sending);
}

/** Rejects with the refusal of the server at `url`. */
export async function readAnswer<Answer>(url: string, sending: ReturnType<typeof fetch>): Promise<Answer> {
  const response = await sending.catch(() => {
    throw new RelayError("disconnected", `Could not reach ${url}.`);
  });
  const answer = (await response.json().catch(() => null)) as { error?: Problem } | null;
  if (response.ok && answer !== null) return answer as Answer;
  throw new RelayError(
    answer?.error?.code ?? "disconnected",
    answer?.error?.message ?? `${url} answered ${response.status}, and not as Moulin does.`,
  );
}

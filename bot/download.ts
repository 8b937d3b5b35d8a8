import { readAtMost } from "../shared/files/bounded.ts";

const MEDIA_URL = "https://media.discordapp.net";
const DEADLINE_MS = 10_000;

export type DownloadFailure = "elsewhere" | "expired" | "slow" | "overlong" | "failed";

export interface DownloadTerms {
  readonly cdnUrl: string;
  readonly maxBytes: number;
  readonly deadlineMs?: number;
}

function isDiscords(url: string, cdnUrl: string): boolean {
  // Parsed first, so that neither `..` nor a user name can dress up another address.
  const href = URL.canParse(url) ? new URL(url).href : "";
  return [cdnUrl, MEDIA_URL].some((base) => href.startsWith(new URL(`${base}/`).href));
}

/** Fetches the first of an attachment's addresses that is Discord's. No redirect is followed. */
export async function download(
  urls: readonly string[],
  { cdnUrl, maxBytes, deadlineMs = DEADLINE_MS }: DownloadTerms,
): Promise<Uint8Array | DownloadFailure> {
  const url = urls.find((each) => isDiscords(each, cdnUrl));
  if (url === undefined) return "elsewhere";
  const signal = AbortSignal.timeout(deadlineMs);
  try {
    const { ok, status, body } = await fetch(url, { redirect: "error", signal });
    if (ok && body) return (await readAtMost(body, maxBytes)) ?? "overlong";
    await body?.cancel();
    return status === 403 || status === 404 ? "expired" : "failed";
  } catch {
    return signal.aborted ? "slow" : "failed";
  }
}

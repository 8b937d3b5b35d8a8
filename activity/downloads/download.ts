import { readAnswer } from "../../shared/client/api.ts";
import { LANGUAGE_PARAMETER } from "../../shared/language.ts";
import { isLoopback } from "../../shared/loopback.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Authenticator } from "../session/authenticator.ts";

const UPLOAD_MS = 60_000;
const SAVE_MS = 60_000;

function saveInBrowser(name: string, content: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVE_MS);
}

async function upload(token: string | null, name: string, content: string): Promise<string> {
  const sending = fetch(`/api/downloads?${new URLSearchParams({ name })}`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: content,
    signal: AbortSignal.timeout(UPLOAD_MS),
  });
  return (await readAnswer<{ path: string }>(location.origin, sending)).path;
}

/** Saves JSON on the player's device. Discord's frame cannot, so there a browser is sent to fetch it. */
export async function download(authenticator: Authenticator, name: string, content: string): Promise<void> {
  const { discord, config } = authenticator;
  if (discord === null || config === null) return saveInBrowser(name, content);
  const path = await upload(await authenticator.token(), name, content).catch(async (error: unknown) => {
    if (!(error instanceof RelayError && error.code === "unauthorized")) throw error;
    // The socket outlives its token.
    authenticator.discardToken();
    return upload(await authenticator.token(), name, content);
  });
  // Discord's proxy can be reached from any browser.
  const isPublic = !isLoopback(new URL(config.publicUrl).hostname);
  const address = new URL(path, isPublic ? config.publicUrl : location.origin);
  address.searchParams.set(LANGUAGE_PARAMETER, document.documentElement.lang);
  await discord.openLink(address.href);
}

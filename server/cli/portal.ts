// What a host carries over to Discord.
import { type Advice, doctorText } from "../../assets/text/terminal/doctor.ts";
import { isLoopback } from "../../shared/loopback.ts";

/** What the bot uses, by the Developer Portal's names. */
export const BOT_PERMISSIONS: Readonly<Record<string, bigint>> = {
  "Create Instant Invite": 1n << 0n,
  "View Channels": 1n << 10n,
  "Send Messages": 1n << 11n,
  "Embed Links": 1n << 14n,
  "Attach Files": 1n << 15n,
  "Send Messages in Threads": 1n << 38n,
};

export const INSTALL_SCOPES: readonly string[] = ["bot", "applications.commands"];

/** It names what it needs, so the Portal's default install settings do not matter. */
export function installLink(clientId: string): string {
  const permissions = String(Object.values(BOT_PERMISSIONS).reduce((all, bit) => all | bit));
  const query = new URLSearchParams({ client_id: clientId, scope: INSTALL_SCOPES.join(" "), permissions });
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** Plain HTTP serves only on this machine, with the sandbox. */
export function addressObjection(publicUrl: string): Advice | null {
  const { protocol, hostname } = new URL(publicUrl);
  return protocol === "https:" || isLoopback(hostname) ? null : doctorText.address.insecure(publicUrl);
}

/** A URL mapping's target has no scheme. */
export function mappingTarget(publicUrl: string | null): string | null {
  return publicUrl && new URL(publicUrl).host;
}

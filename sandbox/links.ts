// Discord's own addresses. The sandbox acts on them itself and never fetches one.
import { APPLICATION } from "./cast.ts";

/** An address in running text. Closing punctuation is not part of it. */
export const BARE_LINK = /https?:\/\/[^\s<>()]*[^\s<>().,:;!?*"']/;

export type DiscordLink =
  | { readonly kind: "invite"; readonly code: string }
  | { readonly kind: "activity"; readonly customId: string | null; readonly referrerId: string | null }
  | { readonly kind: "channel"; readonly channelId: string }
  | { readonly kind: "other" };

export function inviteLink(code: string): string {
  return `https://discord.gg/${code}`;
}

export function activityLink(referrerId: string, customId?: string): string {
  const query = new URLSearchParams({ ...(customId && { custom_id: customId }), referrer_id: referrerId });
  return `https://discord.com/activities/${APPLICATION.id}?${query}`;
}

/** Null for an address that is not Discord's. */
export function parseDiscordLink(address: string): DiscordLink | null {
  if (!URL.canParse(address)) return null;
  const { protocol, hostname, pathname, searchParams } = new URL(address);
  const [, first = "", second = "", third = ""] = pathname.split("/");
  if (hostname === "discord.gg") return { kind: "invite", code: first };
  if (protocol !== "discord:" && !/(^|\.)discord(app)?\.com$/.test(hostname)) return null;
  if (first === "invite") return { kind: "invite", code: second };
  if (first === "channels") return { kind: "channel", channelId: third };
  if (first !== "activities" || second !== APPLICATION.id) return { kind: "other" };
  return {
    kind: "activity",
    customId: searchParams.get("custom_id"),
    referrerId: searchParams.get("referrer_id"),
  };
}

export function linksIn(text: string): string[] {
  return text.match(new RegExp(BARE_LINK, "g")) ?? [];
}

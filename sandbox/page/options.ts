import { CHANNEL_KEYS, type ChannelKey, USER_KEYS, type UserKey } from "../cast.ts";

export type Layout = "focused" | "phone" | "pip";

/** What the page's address asks for. */
export interface PageOptions {
  readonly users: readonly UserKey[];
  readonly channel: ChannelKey;
  /** How an Activity opens. */
  readonly layout: Layout;
  readonly frameOrigin: string;
  /** Becomes the Discord language of each user who gets a pane. */
  readonly locale: string | null;
  /** Its users have switched on Reduced Motion in Discord. */
  readonly reducesMotion: boolean;
  /** Its users have yet to authorize the application, so Discord asks them. */
  readonly asksConsent: boolean;
}

export function readOptions({ searchParams, origin, port }: URL, panes = 2): PageOptions {
  const named = new Set(searchParams.get("users")?.split(","));
  const users = [...named].flatMap((name) => USER_KEYS.find((user) => user === name) ?? []);
  return {
    users: users.length > 0 ? users : USER_KEYS.slice(0, panes),
    channel: CHANNEL_KEYS.find((key) => key === searchParams.get("channel")) ?? "general",
    layout: (["phone", "pip"] as const).find((layout) => layout === searchParams.get("layout")) ?? "focused",
    locale: searchParams.get("locale"),
    reducesMotion: searchParams.get("motion") === "reduced",
    asksConsent: searchParams.get("consent") === "ask",
    // The same server under its other name is another origin, as the iframe is in Discord.
    frameOrigin: searchParams.get("frame") === "cross-origin" ? `http://127.0.0.1:${port}` : origin,
  };
}

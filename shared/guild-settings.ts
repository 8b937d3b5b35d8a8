// What a Discord server's managers choose with /moulin.
import type { GameId } from "./games/contract.ts";
import type { Language } from "./language.ts";

/** A channel, role or scheduled event. */
export interface Chosen {
  readonly id: string;
  /** As it was when chosen, to name it once it has been deleted. Untrusted text. */
  readonly name: string;
}

export interface DailyPostSettings {
  readonly channel: Chosen;
  /** The day on which the channel was chosen. */
  readonly sinceDay: number;
}

export interface GameNightSettings {
  readonly event: Chosen;
  readonly channel: Chosen;
}

export interface GuildSettings {
  /** The games that are off are listed, so that a newly installed one is on. */
  readonly disabledGameIds: readonly GameId[];
  /** Empty allows every channel. */
  readonly channels: readonly Chosen[];
  readonly dailyPost: DailyPostSettings | null;
  /** The role that the daily post pings. */
  readonly dailyRole: Chosen | null;
  readonly gameNights: readonly GameNightSettings[];
  /** Of the manager who last chose a channel for a post. It is used where the server has chosen no language. */
  readonly language: Language;
}

export const DEFAULT_GUILD_SETTINGS: GuildSettings = {
  disabledGameIds: [],
  channels: [],
  dailyPost: null,
  dailyRole: null,
  gameNights: [],
  language: "en",
};

/** The daily post stops once nobody has run the maze for this many days. */
export const QUIET_DAYS = 3;

/** `parentId` is set for a thread, which follows its parent channel. */
export function allowsChannel(
  { channels }: GuildSettings,
  channelId: string,
  parentId: string | null = null,
): boolean {
  return channels.length === 0 || channels.some(({ id }) => id === channelId || id === parentId);
}

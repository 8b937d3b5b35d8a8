/** The settings that the privacy page must be true to. */
export interface PrivacyFacts {
  readonly matchLogDays: number;
  readonly serverDataDays: number;
  /** How long a guest's data outlasts their sign-out. */
  readonly guestMapDays: number;
  readonly guestSignInDays: number;
  readonly desktopSignInDays: number;
  readonly signInMs: number;
}

export interface PrivacySection {
  readonly heading: string;
  readonly paragraphs: readonly string[];
  readonly rows?: readonly (readonly [what: string, howLong: string])[];
  /** The host's own words: an e-mail address, a link or a name. */
  readonly contact?: string;
}

/** These wait for the disk. */
export interface PrivacyApi {
  readonly pageUrl: string;
  forget(userId: string): Promise<void>;
  /** The bot is in these Discord servers. With `isAll`, it has left every other. */
  noteServers(guildIds: readonly string[], isAll: boolean): Promise<void>;
  noteRemoval(guildId: string): Promise<void>;
}

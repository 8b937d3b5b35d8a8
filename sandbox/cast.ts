// The sandbox's fixed people and places. The page imports this too, so it uses nothing from Node.

export const APPLICATION = {
  id: "1300000000000000001",
  name: "Moulin",
  secret: "sandbox-client-secret",
  botToken: "sandbox-bot-token",
} as const;

export const USER_KEYS = ["ada", "bram", "cleo", "dov"] as const;
export type UserKey = (typeof USER_KEYS)[number];
export type AccountKey = UserKey | "bot";

export interface Account {
  readonly id: string;
  readonly username: string;
  readonly name: string;
  readonly avatar: string | null;
  /** Applies in the home guild only. */
  readonly nickname: string | null;
}

function account(id: string, name: string, avatar: string | null, nickname: string | null = null): Account {
  return { id, username: name.toLowerCase(), name, avatar, nickname };
}

export const ACCOUNTS: Readonly<Record<AccountKey, Account>> = {
  ada: account("1100000000010000001", "Ada", "ada0".repeat(8)),
  bram: account("1100000000020000002", "Bram", "b4a3".repeat(8)),
  cleo: account("1100000000030000003", "Cleo", "c1e0".repeat(8), "Captain Cleo"),
  dov: account("1100000000040000004", "Dov", null),
  bot: account(APPLICATION.id, APPLICATION.name, "b070".repeat(8)),
};

/** Owns the application and both guilds. An owner passes every permission check, so nobody plays this one. */
export const OWNER: Account = account("1100000000050000005", "Miller", null);

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly hasBot: boolean;
}

export const HOME_GUILD: Guild = { id: "1200000000000000001", name: "Millbrook", hasBot: true };
export const OTHER_GUILD: Guild = { id: "1200000000000000002", name: "Far Shore", hasBot: false };

/** Who may view the private channel, besides the bot. */
export const COUNCIL: readonly UserKey[] = ["ada", "cleo"];

/** Who has the role that anybody may mention. */
export const PLAYERS: readonly UserKey[] = ["ada", "bram"];

/** Moderates the home guild. */
export const MODERATOR: UserKey = "cleo";

/** The only one who can open the Activity while the application is unverified. */
export const APP_TESTER: UserKey = "ada";

export const VOICE_KEYS = ["voice", "stage", "afk"] as const;
export type VoiceKey = (typeof VOICE_KEYS)[number];

export const CHANNEL_KEYS = [
  "general",
  "thread",
  "council",
  "news",
  ...VOICE_KEYS,
  "elsewhere",
  "dm",
  "group",
] as const;
export type ChannelKey = (typeof CHANNEL_KEYS)[number];

export interface Channel {
  readonly key: ChannelKey;
  readonly id: string;
  readonly name: string;
  /** A forum's post is a thread too. */
  readonly kind: "text" | "thread" | "announcement" | "voice" | "stage" | "dm" | "group";
  readonly guild: Guild | null;
  readonly members: readonly AccountKey[];
}

function guildChannel(
  key: ChannelKey,
  id: string,
  name: string,
  kind: Channel["kind"],
  guild: Guild,
): Channel {
  return { key, id, name, kind, guild, members: guild.hasBot ? [...USER_KEYS, "bot"] : USER_KEYS };
}

export const THREAD_PARENT = guildChannel("general", "1210000000000000001", "general", "text", HOME_GUILD);
export const AFK_CHANNEL = guildChannel("afk", "1210000000000000008", "Hayloft", "voice", HOME_GUILD);

export const CHANNELS: readonly Channel[] = [
  THREAD_PARENT,
  guildChannel("thread", "1210000000000000005", "tactics", "thread", HOME_GUILD),
  guildChannel("council", "1210000000000000002", "council", "text", HOME_GUILD),
  guildChannel("news", "1210000000000000006", "notices", "announcement", HOME_GUILD),
  guildChannel("voice", "1210000000000000003", "Tavern", "voice", HOME_GUILD),
  guildChannel("stage", "1210000000000000007", "Bandstand", "stage", HOME_GUILD),
  AFK_CHANNEL,
  guildChannel("elsewhere", "1210000000000000004", "harbour", "text", OTHER_GUILD),
  ...USER_KEYS.map(
    (user, index): Channel => ({
      key: "dm",
      id: `122000000000000000${index + 1}`,
      name: APPLICATION.name,
      kind: "dm",
      guild: null,
      members: [user, "bot"],
    }),
  ),
  {
    key: "group",
    id: "1230000000000000001",
    name: "Friends",
    kind: "group",
    guild: null,
    members: USER_KEYS,
  },
];

export function takesActivities(channel: Channel): boolean {
  return ["text", "voice", "dm", "group"].includes(channel.kind) && channel !== AFK_CHANNEL;
}

export function userWithId(id: string): UserKey | undefined {
  return USER_KEYS.find((user) => ACCOUNTS[user].id === id);
}

export function accountWithId(id: string): AccountKey | undefined {
  return id === APPLICATION.id ? "bot" : userWithId(id);
}

export function channelWithId(id: string): Channel | undefined {
  return CHANNELS.find((channel) => channel.id === id);
}

/** Each user has a `dm` of their own; the other keys name one channel for everybody. */
export function channelOf(member: AccountKey, key: ChannelKey): Channel {
  const named = CHANNELS.filter((channel) => channel.key === key);
  const channel = named.find(({ members }) => members.includes(member)) ?? named[0];
  if (!channel) throw new Error(`The sandbox has no channel called ${key}.`);
  return channel;
}

export function nicknameIn(guild: Guild | null, who: AccountKey): string | null {
  return guild?.id === HOME_GUILD.id ? ACCOUNTS[who].nickname : null;
}

export function displayName(guild: Guild | null, who: AccountKey): string {
  return nicknameIn(guild, who) ?? ACCOUNTS[who].name;
}

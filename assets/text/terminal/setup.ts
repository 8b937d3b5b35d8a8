/** What `moulin setup` asks and says. */
export const setupText = {
  opening: [
    "Open your application at https://discord.com/developers/applications, or create one there.",
    "Secrets are not shown as you paste them. Ctrl+C stops, and keeps what Discord has accepted.",
  ].join("\n"),
  questions: {
    DISCORD_BOT_TOKEN: { hint: "Under Bot, press Reset Token and copy it.", label: "Bot token" },
    DISCORD_CLIENT_SECRET: { hint: "Under OAuth2, press Reset Secret and copy it.", label: "Client secret" },
    PUBLIC_URL: {
      hint: "Where players reach this server, such as play.example.com. To try a tunnel first, leave it empty.",
      label: "Public address",
    },
    ABUSE_CONTACT: {
      hint: "Discord requires a way to report abuse to you: an e-mail address, a link or a name, for the privacy page.",
      label: "Abuse contact",
    },
    ALLOWED_GUILDS: {
      hint: [
        "Anybody on Discord can use this machine, unless you name the servers that may. Separate them by commas, or type any.",
        "A server is its id, or a link to one of its channels: right-click the channel, and choose Copy Link.",
      ].join("\n"),
      label: "Allowed servers",
    },
  },
  guilds: {
    listed: "The bot is in these, whose numbers or names will do too:",
    none: "The bot is in no server yet.",
    more: (count: number): string => `And ${count} more.`,
    ambiguous: (entry: string): string => `${entry} could be more than one server. Give its id.`,
    notListed: (number: string): string => `No server on the list has the number ${number}.`,
    restrictLater: "To keep it to your own servers, run moulin setup again, or set ALLOWED_GUILDS.",
  },
  prompt: (label: string, kept: string | undefined): string =>
    kept === undefined ? label : `${label} (Enter keeps ${kept})`,
  keptSecret: "the saved one",
  required: "Nothing was entered.",
  idAsToken: "That is an id. The token is much longer.",
  notSecret: "That is the bot token or the id. The client secret is another, under OAuth2.",
  secretInPublic: "That is a secret, and this answer is public.",
  replace: (names: readonly string[]): string => `Replace ${names.join(", ")} in .env? [y/n]`,
  declined: ".env is as it was.",
  stopped: (draft: string | null): string =>
    `Stopped. .env is as it was.${draft === null ? "" : ` Your answers wait in ${draft} for the next moulin setup.`}`,
  unwritable: (path: string, cause: string): string => `Cannot write ${path}: ${cause}.`,
  written: (path: string): string => `Saved in ${path}, which only its owner can read.`,
  overridden: (name: string): string => `${name} is also set in the environment, which wins. Unset it there.`,
  toDo: "Still to do:",
  start: (hasAddress: boolean): string => `Run moulin start${hasAddress ? "" : " --tunnel"}`,
  mapping: (target: string | null): string =>
    `In the Developer Portal, under Activities > URL Mappings, map the prefix / to ${target ?? "the host name that it prints"}`,
  install: (link: string): string => `Add it to your server: ${link}`,
  closing: "Then type /play in Discord. If anything is amiss, run moulin doctor.",
} as const;

/** What is wrong, and what to do about it. */
export interface Advice {
  readonly message: string;
  readonly fix: string;
}

const portal = (page: string, action: string): string => `In the Developer Portal, under ${page}, ${action}.`;
const RUN_SETUP = "then give it to moulin setup";

/** What `moulin doctor` finds. `moulin setup` says the same of the same things. */
export const doctorText = {
  marks: { ok: "ok", warning: "warn", failed: "FAIL", skipped: "skip" },
  fix: "Fix:",
  next: (failures: number, fix: string): string =>
    `${failures} ${failures === 1 ? "check" : "checks"} failed. Next: ${fix}`,
  passed: "Nothing failed. docs/hosting.md ends with what only Discord itself can confirm.",
  settings: {
    ok: "The settings are valid.",
    fix: "Edit .env, or the environment. docs/settings.md describes each setting.",
    exposed: { message: "Other users of this machine can read .env.", fix: "Run chmod 600 .env." },
    none: { message: "There are no Discord credentials.", fix: "Run moulin setup." },
    misnamed: { message: "There is a .env.txt here, which is not read.", fix: "Rename it to .env." },
  },
  discord: {
    noAnswer: (apiUrl: string, cause: string): Advice => ({
      message: `Discord does not answer at ${apiUrl}: ${cause}.`,
      fix: "Check this machine's connection, and DISCORD_API_URL if you set it.",
    }),
    busy: (status: number, waitSeconds: number): Advice => ({
      message:
        status === 429
          ? "Discord is turning this machine's requests away (HTTP 429)."
          : `Discord cannot answer now (HTTP ${status}).`,
      fix:
        waitSeconds > 60
          ? `Wait ${Math.ceil(waitSeconds / 60)} minutes, as it asks. If it recurs, another bot may share this address.`
          : "Try again in a minute.",
    }),
    unexpected: (apiUrl: string, status: number): Advice => ({
      message: `What answers at ${apiUrl} is not Discord's API (HTTP ${status}).`,
      fix: "Check DISCORD_API_URL, and any firewall or proxy on the way out.",
    }),
    skipped: "The application was not checked.",
  },
  token: {
    ok: (name: string, id: string): string => `The bot token is that of ${name} (${id}).`,
    rejected: {
      message: "Discord rejects the bot token (DISCORD_BOT_TOKEN).",
      fix: portal("Bot", `press Reset Token, ${RUN_SETUP}`),
    },
    swapped: {
      message: "DISCORD_CLIENT_SECRET holds the bot token.",
      fix: "Swap the values of DISCORD_BOT_TOKEN and DISCORD_CLIENT_SECRET.",
    },
    foreign: (name: string, id: string): Advice => ({
      message: `DISCORD_CLIENT_ID is not the application that the bot token belongs to, which is ${name}.`,
      fix: `Set DISCORD_CLIENT_ID=${id}, or use the other application's token.`,
    }),
  },
  secret: {
    ok: "Discord accepts the client secret.",
    rejected: {
      message: "Discord rejects the client secret (DISCORD_CLIENT_SECRET).",
      fix: portal("OAuth2", `press Reset Secret, ${RUN_SETUP}`),
    },
  },
  unknown: (what: string): string => `Discord does not report ${what}.`,
  activities: {
    what: "whether Activities are enabled",
    ok: "Activities are enabled.",
    bad: {
      message: "Activities are not enabled.",
      fix: portal(
        "Activities > Settings",
        "tick Enable Activities and each platform. Add the URL mapping first",
      ),
    },
  },
  endpoint: {
    ok: "Commands go to the bot, with no Interactions Endpoint URL.",
    bad: {
      message: "An Interactions Endpoint URL is set, so the bot hears no command.",
      fix: portal("General Information", "empty the Interactions Endpoint URL"),
    },
  },
  redirect: {
    what: "the OAuth2 redirects",
    ok: "There is an OAuth2 redirect.",
    bad: {
      message: "There is no OAuth2 redirect, so nobody can sign in to the Activity.",
      fix: portal("OAuth2", "add the redirect https://127.0.0.1"),
    },
  },
  guildInstall: {
    what: "whether Guild Install is on",
    ok: "Guild Install is on.",
    bad: {
      message: "Guild Install is off.",
      fix: portal("Installation", "tick Guild Install, then restart Moulin"),
    },
  },
  userInstall: {
    what: "whether User Install is on",
    ok: "User Install is on.",
    bad: {
      message: "User Install is off, so /play is missing wherever the bot is not.",
      fix: portal("Installation", "tick User Install, then restart Moulin"),
    },
  },
  codeGrant: {
    what: "whether the bot requires a code grant",
    ok: "A link is enough to install the bot.",
    bad: {
      message: "The bot requires an OAuth2 code grant, so the install link adds no bot.",
      fix: portal("Bot", "switch off Requires OAuth2 Code Grant"),
    },
  },
  installDefaults: {
    what: "what its Add App button installs",
    ok: "Discord's Add App button installs the bot with its permissions.",
    bad: (missing: readonly string[]): Advice => ({
      message: `Discord's Add App button leaves out ${missing.join(", ")}. Moulin's own install link does not.`,
      fix: portal("Installation > Default Install Settings", "add them to Guild Install"),
    }),
  },
  privacy: {
    ok: "A privacy policy is linked.",
    bad: (publicUrl: string | null): Advice => ({
      message: "No privacy policy is linked, and Discord's terms require one.",
      fix: portal(
        "General Information",
        `set the Privacy Policy URL to ${publicUrl ?? "https://<your address>"}/privacy`,
      ),
    }),
  },
  installed: {
    what: "how many servers have the bot",
    ok: (servers: number): string => `The bot is in ${servers} ${servers === 1 ? "server" : "servers"}.`,
    bad: (link: string): Advice => ({ message: "The bot is in no server yet.", fix: `Open ${link}` }),
  },
  access: {
    open: {
      message:
        "Anybody on Discord can use this installation, in any server or direct message. A user install and the App Launcher need no bot in the server.",
      fix: "To keep it to your own servers, choose them in moulin setup or set ALLOWED_GUILDS, and restart Moulin. Switching off Public Bot is not enough.",
    },
    restricted: (servers: readonly string[]): string =>
      `On Discord, it can be used only in ${servers.join(", ")}, and in direct messages by people who have played there.`,
    guests: {
      message:
        "Anybody who has its address can play as a guest, with no Discord account. ALLOWED_GUILDS does not restrict guests.",
      fix: "To let in only people from Discord, remove ALLOW_GUESTS, and restart Moulin.",
    },
    hasBot: "The bot is in every allowed server.",
    lacksBot: (ids: readonly string[], link: string): Advice => ({
      message: `ALLOWED_GUILDS has ${ids.join(", ")}, where the bot is not.`,
      fix: `Check that each is a server's id, and not a channel's. To add the bot there, open ${link}`,
    }),
    unlisted: "Discord did not list the servers that the bot is in.",
  },
  entryPoint: {
    ok: (isOurs: boolean): string =>
      `The App Launcher has its Entry Point, which ${isOurs ? "the bot" : "Discord"} answers.`,
    bad: {
      message: "There is no Entry Point command, so the App Launcher cannot open the Activity.",
      fix: portal(
        "Activities > Settings",
        "tick Enable Activities, which creates it. If it was deleted, create a command of type 4 with handler 2 through Discord's API",
      ),
    },
  },
  commands: {
    ok: "/play is registered.",
    bad: { message: "/play is not registered.", fix: "Run moulin start, which registers the commands." },
  },
  database: {
    ok: (place: string): string => `The database at ${place} is sound.`,
    behind: (place: string): string =>
      `The database at ${place} can be used. The next start brings its tables up to date.`,
    absent: (file: string): string => `There is no database yet. The first start creates ${file}.`,
    unwritable: (path: string): Advice => ({
      message: `This user cannot keep the database in ${path}.`,
      fix: "Set DATA_DIR to a folder that Moulin's user may write to, and run moulin doctor as that user.",
    }),
    damaged: (file: string, cause: string): Advice => ({
      message: `Cannot use ${file}: ${cause}.`,
      fix: "Stop Moulin, and run moulin restore with a backup.",
    }),
    newer: {
      message: "A newer version of Moulin wrote the database.",
      fix: "Run that version, or restore a backup from before it.",
    },
    unreachable: (message: string): Advice => ({
      message,
      fix: "Do what that says. Otherwise check that PostgreSQL is running, and each part of DATABASE_URL.",
    }),
    forbidden: {
      message: "The user in DATABASE_URL may not create tables.",
      fix: "Make that user the owner of the database.",
    },
  },
  server: {
    ok: (url: string): string => `Moulin answers at ${url}.`,
    down: (url: string, cause: string): Advice => ({
      message: `Moulin is not running at ${url}: ${cause}.`,
      fix: "Run moulin start, and run moulin doctor beside it. If another program has that port, set PORT.",
    }),
    stale: (url: string): Advice => ({
      message: `The Moulin at ${url} runs with another DISCORD_CLIENT_ID or PUBLIC_URL.`,
      fix: "Restart it, so that it reads these settings.",
    }),
    storage: (problem: string): Advice => ({
      message: `The server cannot store anything: ${problem}.`,
      fix: "Mend the disk or the database. Do not restart, which would lose what is waiting to be stored.",
    }),
    skipped: "The public address and Discord's proxy cannot be judged without the server.",
  },
  bot: {
    ok: "The bot is connected.",
    standby: "Another node runs the bot.",
    connecting: (problem: string | undefined): Advice => ({
      message:
        problem === undefined ? "The bot is still connecting." : `The bot is still trying. ${problem}.`,
      fix: "It comes back by itself once it can. If this lasts, check the server's connection to Discord.",
    }),
    failed: (problem: string | undefined): Advice => ({
      message: `Discord turns the bot away. ${problem ?? "The server's log has the cause"}.`,
      fix: "Mend that, and restart Moulin.",
    }),
  },
  address: {
    ok: (url: string): string => `${url} reaches this Moulin, WebSocket included.`,
    unset: "There is no public address to try. Set PUBLIC_URL, or run moulin start --tunnel.",
    insecure: (url: string): Advice => ({
      message: `${url} is not HTTPS, which Discord's proxy needs.`,
      fix: "Put a tunnel or a reverse proxy with a certificate in front, and set PUBLIC_URL to its https:// address.",
    }),
    oddPort: (port: string): Advice => ({
      message: `Discord does not promise that a URL mapping may name port ${port}.`,
      fix: "If the Activity does not open, serve it on port 443.",
    }),
    unreached: (url: string, cause: string, localUrl: string): Advice => ({
      message: `${url} does not reach this Moulin: ${cause}.`,
      fix: `Check PUBLIC_URL, its DNS record and its certificate, and have the tunnel or reverse proxy pass everything to ${localUrl}.`,
    }),
    noSocket: (url: string, cause: string): Advice => ({
      message: `${url} serves pages, but no WebSocket gets through: ${cause}.`,
      fix: "Have the reverse proxy pass the Upgrade and Connection headers on /ws, as examples/nginx-https.conf does.",
    }),
    unframed: (url: string): Advice => ({
      message: `${url} sends X-Frame-Options, so Discord cannot show the page.`,
      fix: "Remove that header from the reverse proxy.",
    }),
  },
  page: {
    blank: (url: string, cause: string): Advice => ({
      message: `${url} reaches this Moulin, but its page would be blank: ${cause}.`,
      fix: "Pass every path on to Moulin, with / as the only URL mapping, and let no login page or firewall rule answer in its place.",
    }),
  },
  proxy: {
    ok: (url: string): string => `Discord's proxy at ${url} reaches this Moulin, WebSocket included.`,
    unreached: (url: string, cause: string, target: string | null): Advice => ({
      message: `Discord's proxy at ${url} does not reach this Moulin: ${cause}.`,
      fix: portal(
        "Activities > URL Mappings",
        `map the prefix / to ${target ?? "your public host name"}, with no https://`,
      ),
    }),
    noSocket: (url: string, cause: string): Advice => ({
      message: `Discord's proxy at ${url} serves pages, but no WebSocket gets through: ${cause}.`,
      fix: "Keep / as the only URL mapping, and let WebSockets from Discord through your reverse proxy and firewall.",
    }),
  },
  causes: {
    notMoulin: (status: number): string => `something else answers (HTTP ${status})`,
    wrongFile: (path: string, status: number, type: string): string =>
      `${path} is answered with HTTP ${status} and ${type || "no type"}`,
    otherPage: "/ is not the page that Moulin serves",
    another: "a Moulin with other settings answers",
    closed: (code: number): string => `it was closed with ${code}`,
    silence: "no answer in time",
    network: {
      ECONNREFUSED: "nothing listens there",
      ENOTFOUND: "the name is not in DNS",
      ECONNRESET: "the connection was cut",
    } as Readonly<Record<string, string>>,
  },
} as const;

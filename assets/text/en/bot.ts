import type { ErrorCode } from "../../../shared/protocol/errors.ts";
import type { Sparse } from "../common/translated.ts";

const refusals = {
  "lobby-not-found": "No open lobby has that code. Check it, or start one with `/play`.",
  "lobby-full": "That lobby is full.",
  "lobby-locked": "The host has locked that lobby.",
  banned: "The host has banned you from that lobby.",
  "not-owner": "Only the host or a moderator can end the lobby.",
  "game-turned-off": "This server has turned that game off.",
  "channel-not-allowed": "That lobby is in a channel where its server no longer allows Moulin.",
  "guild-not-allowed": "Sorry, this copy of Moulin is only for the servers that its host has chosen.",
  "too-many-lobbies": "You are in too many lobbies. Leave or end one first.",
  "rate-limited": "Too many wrong codes. Try again in a minute.",
  timeout: "The server is recovering. Try again in a few seconds.",
  "server-full": "This Moulin server has no room for another lobby. Try again later.",
} satisfies Partial<Record<ErrorCode, string>>;

const afterMatches = (count: number): string => `after ${count} ${count === 1 ? "match" : "matches"}`;

/** Parameters arrive as Discord markdown, with users' text already escaped. */
export const botText = {
  /** Of the commands and their options. The bot hears the English ones, so those must stay. */
  names: {
    play: "play",
    lobbies: "lobbies",
    join: "join",
    invite: "invite",
    link: "link",
    "forget-me": "forget-me",
    unpublish: "unpublish",
    leaderboard: "leaderboard",
    stats: "stats",
    daily: "daily",
    moulin: "moulin",
    game: "game",
    file: "file",
    map: "map",
    code: "code",
    board: "board",
    period: "period",
    member: "member",
  },
  or: (nouns: readonly string[]): string => nouns.join(" or "),
  labelled: (label: string, value: string): string => `${label}: ${value}`,
  commands: {
    play: "Open a lobby and play with your friends",
    playGame: "The game to start with",
    playFile: (nouns: string): string => `Your own ${nouns} to play`,
    playPublished: (noun: string): string => `A ${noun} that was published here`,
    unpublish: (noun: string): string => `Remove a published ${noun} from the library`,
    unpublishWhich: "One of yours, or anyone's if you are a moderator",
    lobbies: "List the open lobbies here",
    join: "Join a lobby by its code",
    joinCode: "The code on the lobby's card",
    invite: "Post the card of the lobby that you are in",
    link: "Get a private code that signs your desktop game in",
  },
  buttons: {
    join: "Join",
    joinNumber: (number: number): string => `Join ${number}`,
    invite: "Invite friends",
    browser: "Play in browser",
    voice: "Open in voice",
    watch: "Watch",
    watchInBrowser: "Watch in browser",
    end: "End lobby",
    endNow: "End it anyway",
    refresh: "Refresh",
    fresh: "New lobby",
    unlink: "Sign out all my desktop games",
    openLink: "Open the game",
  },
  card: {
    host: "Host",
    state: "State",
    code: "Code",
    players: (count: number, capacity: number): string => `Players (${count}/${capacity})`,
    nobody: "Nobody yet. Click **Join**!",
    away: (name: string): string => `${name} (away)`,
    watching: (name: string): string => `${name} (watching)`,
    more: (count: number): string => `and ${count} more`,
    result: "Result",
    evening: (matches: number): string => `The evening, ${afterMatches(matches)}`,
    podium: (matches: number): string => `Podium, ${afterMatches(matches)}`,
    file: (title: string, facts: string): string => `Playing **${title}**: ${facts}`,
    computer: (name: string): string => `${name} (computer)`,
    stoodIn: (name: string): string => `${name} (a computer stood in)`,
    noHost: "whoever joins first",
    open: "Open",
    locked: "Locked",
    phases: { waiting: "Waiting to start", playing: "Playing", finished: "Finished" },
    mayBeStale: "This card may be out of date. Refresh updates it",
    closedTitle: "Moulin",
    closed: {
      ended: "The host or a moderator has ended this lobby.",
      idle: "This lobby closed after standing empty.",
      unknown: "This lobby has ended.",
    },
  },
  file: {
    unnamed: "file",
    notTaken: (game: string): string =>
      `**${game}** takes no file. Leave out the file, or leave out the game and the file will choose it.`,
    unplayable: (name: string): string => `**${name}** cannot be played, so no lobby was opened.`,
    more: (count: number): string => `- and ${count} more`,
    notFetched: (name: string): string => `Moulin could not download **${name}**, so no lobby was opened.`,
    downloads: {
      elsewhere: "It is not at Discord's address. Whoever runs this server should check `DISCORD_CDN_URL`.",
      expired: "Discord's link to it has expired. Attach it again.",
      slow: "Discord took too long to send it. Try again in a moment.",
      overlong: "It is larger than Discord said, and past the limit.",
      failed: "Discord did not send it. Try again in a moment.",
    },
  },
  library: {
    /** Plain text: Discord shows no markdown in a suggestion. */
    choice: (name: string, author: string): string => `${name}, by ${author}`,
    notFound: (noun: string, typed: string): string =>
      `No ${noun} called **${typed}** is published here. Pick one from the list that appears as you type.`,
    ambiguous: (noun: string, typed: string): string =>
      `More than one ${noun} is called **${typed}**. Pick one from the list that appears as you type.`,
    notBoth: "Give `file` or `map`, but not both.",
    otherGame: (name: string, game: string): string =>
      `**${name}** is for **${game}**. Leave out the game, and it will be chosen for you.`,
    notYours: (noun: string): string =>
      `Only its author can remove that ${noun}, or someone with the **Manage Messages** or **Manage Server** permission.`,
    removed: (name: string, author: string): string =>
      `**${name}**, by ${author}, is no longer in the library. Lobbies that have it can play on.`,
  },
  gone: "That lobby has ended. Would you like a new one?",
  full: "That lobby is full, but you can watch.",
  directClosed:
    "Sorry, play Moulin in one of its host's servers first. Then it works in direct messages too.",
  notHere: "This server does not allow Moulin in this channel.",
  tryThere: (channels: string): string => `You can play in ${channels}.`,
  unknownGame: "This server does not have that game.",
  unknownAction: "This button or command is from another version of Moulin. Try `/play`.",
  failed: "Something went wrong on the Moulin server. Try again in a moment.",
  refusals: refusals as Sparse<typeof refusals, ErrorCode>,
  link: (expires: string, code: string): string =>
    `This link is yours alone: it signs you in to lobby \`${code}\`, works once and expires ${expires}.`,
  launchRefused: "Discord would not open the Activity here, but you can play in your browser.",
  launchUnseen:
    "Did the Activity not open? Discord may keep it to invited testers. You can play in your browser.",
  noActivitiesHere: "Discord opens no Activity in this kind of channel, but you can play in your browser.",
  cardRefused: (code: string): string =>
    `Discord would not post the lobby's card here, but the lobby is open. Your friends can type \`/join ${code}\`.`,
  youLack: (permission: string, channel: string): string =>
    `You need the **${permission}** permission in ${channel}.`,
  hostLacks: (permission: string, channel: string): string =>
    `The host needs the **${permission}** permission in ${channel}.`,
  botLacks: (permission: string, channel: string): string =>
    `Moulin needs the **${permission}** permission in ${channel}.`,
  permissions: {
    ViewChannel: "View Channel",
    SendMessages: "Send Messages",
    SendMessagesInThreads: "Send Messages in Threads",
    UseEmbeddedActivities: "Use Activities",
    UseExternalApps: "Use External Apps",
    CreateInstantInvite: "Create Invite",
    Connect: "Connect",
    EmbedLinks: "Embed Links",
    AttachFiles: "Attach Files",
  },
  desktop: {
    title: "Desktop game",
    code: (code: string, expires: string): string =>
      `Type this code into your game: \`${code}\`\nIt works once and expires ${expires}.\n**Never give it to anybody.** Whoever has it can play as you.`,
    signedOut:
      "Your desktop games are signed out, and that code no longer works. Type `/link` for a new one.",
    sent: "Sent to your game. Switch to it to play.",
    alreadyIn: "You are already in that lobby.",
    notRunning: (code: string): string =>
      `This lobby is for a desktop game, and yours is not connected. Start the game, and type \`/link\` here if it asks for a code. If it has not joined by then, click **Join** again.\nYou can also start it with \`MOULIN_JOIN=${code}\`.`,
    gone: "That lobby has ended. Ask its host to open another in their game, and to type `/invite`.",
    elsewhere: (code: string): string =>
      `To invite someone from elsewhere, tell them to start the game and type \`/join ${code}\`.`,
    confirmEnd: "End the lobby for everyone?",
  },
  invite: {
    inNone:
      "You are not in a lobby. Open one in your game or with `/play`, join it, then type `/invite` again. A desktop game must be signed in with `/link`.",
    spectating: "You are only watching that lobby. Ask one of its players to type `/invite`.",
    prompt: "Who would you like to invite? They will be mentioned in this channel.",
    placeholder: "Pick friends",
    message: (guests: string, inviter: string, game: string): string =>
      `${guests}: ${inviter} invites you to **${game}**.`,
    sent: (guests: string): string => `Invited ${guests}.`,
    cannotSee: (guests: string): string => `${guests} cannot see this channel.`,
    nobody: "Pick at least one other person.",
    elsewhere: (link: string, code: string): string =>
      `To invite someone from elsewhere, send them <${link}>, or tell them to type \`/join ${code}\`.`,
  },
  voice: {
    hostAbsent: "The host is not in a voice channel where an Activity can open.",
    notAllowed: (channel: string): string => `This server does not allow Moulin in ${channel}.`,
    failed: "Discord would not make an invite to that voice channel.",
    invite: (channel: string, expires: string, url: string): string =>
      `Open this lobby in ${channel}. The invite expires ${expires}.\n${url}`,
  },
  end: {
    confirm: "A match is being played. End the lobby for everyone?",
    confirmIdle: "End the lobby for everyone? Its code and the evening's stars go with it.",
    done: "The lobby has ended.",
  },
  list: {
    title: "Open lobbies",
    none: "There is no open lobby here.",
    line: (game: string, channel: string, host: string, facts: readonly string[]): string =>
      [`**${game}** in ${channel}, hosted by ${host}`, ...facts].join(" · "),
  },
};

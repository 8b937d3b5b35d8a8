/** For /moulin and the posts that it sets up. Parameters arrive as Discord markdown, with users' text already escaped. */
export const manageText = {
  command: "Choose this server's games, channels, daily post and game nights",
  title: "Moulin in this server",
  notManager: "You need the **Manage Server** permission to change these settings.",
  noBot:
    "Moulin's bot is not in this server, or Discord is having an outage. Add the bot, or try again later.",
  pages: { games: "Games", channels: "Channels", daily: "Daily post", nights: "Game nights" },
  off: "Off",
  games: {
    help: "Tick the games that may be played here. A match that is running plays on.",
    placeholder: "Games that are on",
    more: "More games",
    all: "Every game is on.",
    some: (names: string): string => `Turned off: ${names}`,
    lastOne: "At least one game must stay on.",
  },
  channels: {
    help: "Choose where Moulin may be used. A thread follows its channel. Include any voice channel that you play in.",
    placeholder: "Allowed channels",
    allowAll: "Allow every channel",
    all: "Every channel",
  },
  daily: {
    help: (days: number): string =>
      `Soon after midnight UTC, Moulin posts yesterday's podium and a button for today's maze. It stops after ${days} days with no player, until somebody plays again.`,
    channel: "Channel to post in",
    role: "Role to ping (optional)",
    noRole: "Ping nobody",
    turnOff: "Turn off",
    on: (channel: string): string => `In ${channel}`,
    pinging: (channel: string, role: string): string => `In ${channel}, pinging ${role}`,
    notEveryone: "Choose a role that people can opt in to, and not everyone.",
  },
  nights: {
    help: "Pick one of this server's events, then a channel. When the event starts, Moulin opens a lobby there. An event in a voice or stage channel starts only when someone starts it in Discord.",
    noEvents:
      "Moulin sees no event here. Create one from the server's menu, then click **Game nights** again.",
    pickChannel: (event: string): string => `Choose the channel for the lobby of **${event}**.`,
    event: "Event",
    channel: "Channel to post in",
    remove: "Remove this game night",
    none: "None",
    line: (event: string, channel: string): string => `**${event}** in ${channel}`,
    repeats: "repeats",
    hidden: "An event that you cannot see",
    tooMany: (most: number): string => `A server can have ${most} game nights. Remove one first.`,
    eventGone: "That event has ended or been deleted.",
  },
  problems: {
    channelDeleted: (name: string): string => `The channel **${name}** has been deleted.`,
    channelNotAllowed: (channel: string): string =>
      `${channel} is not an allowed channel, so nothing is posted there.`,
    noPicture: (permission: string, channel: string): string =>
      `Without the **${permission}** permission in ${channel}, Moulin posts no picture.`,
    roleDeleted: (name: string): string => `The role **${name}** has been deleted, so nobody is pinged.`,
    roleNotMentionable: (role: string): string =>
      `Moulin cannot ping ${role}. In that role's settings, allow anyone to mention it.`,
    eventGone: "This event has ended or been deleted, or is in a channel that Moulin cannot see.",
    gameOff: (game: string): string => `**${game}** is turned off, so nothing is posted.`,
    refused: (reason: string): string => `Discord refused the last post: ${reason}`,
  },
  eventStarted: (event: string): string => `**${event}** has started.`,
};

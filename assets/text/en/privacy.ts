import type { PrivacyFacts, PrivacySection } from "../../../shared/privacy.ts";

const days = (count: number): string => (count === 1 ? "1 day" : `${count} days`);
const hours = (ms: number): string => {
  const count = Math.ceil(ms / 3_600_000);
  return count === 1 ? "an hour" : `${count} hours`;
};

const guests = (count: number): string =>
  `a guest's until their sign-in lapses, or ${days(count)} after they sign out`;

export const privacyText = {
  title: "Privacy",

  sections: ({
    matchLogDays,
    serverDataDays,
    signInMs,
    guestMapDays,
    guestSignInDays,
    desktopSignInDays,
  }: PrivacyFacts): PrivacySection[] => [
    {
      heading: "Who has your data",
      paragraphs: [
        "This is a copy of Moulin that its host runs on their own machine. Only the host has its data. Moulin's authors get none of it, and there are no adverts, trackers or cookies.",
        "The people you play with see your name, your avatar and how you played. Results, with their picture, are posted on the lobby's card in Discord. A server may have the bot post the daily maze's podium in a channel. Records are shown only within the Discord server where they were set, and guests share one set. A replay is shown to those who can see its channel, to those who played, and to anyone who joins its lobby.",
      ],
    },
    {
      heading: "What is stored, and for how long",
      paragraphs: [],
      rows: [
        [
          "Your sign-in: Discord id, display name, avatar hash, and the server and channel that you came from",
          `Until you sign out, and at most ${hours(signInMs)}; a guest's for ${days(guestSignInDays)} after their last visit; a desktop game's for ${days(desktopSignInDays)} after its last use`,
        ],
        [
          "Lobbies: who is in them or banned from them, their stars and votes, and any file brought to them",
          "Until the lobby ends",
        ],
        [
          "Invitations, with their note, your clicks on Join, and a file that you download from Discord",
          "A few minutes",
        ],
        [
          "Replays: every move, drawing and guess of a match, and any level, map or word list brought to it, with the players' ids and names",
          matchLogDays === 0 ? "Until the match ends" : `Up to ${days(matchLogDays)}`,
        ],
        [
          "Results, records, daily times and streaks, with your id and name, and the names of files that records were set on",
          `Until you or your server are forgotten; ${guests(guestMapDays)}`,
        ],
        ["Your saved games", `Until you finish them or are forgotten; ${guests(guestMapDays)}`],
        ["Maps that you publish, with your id and name", `Until they are removed; ${guests(guestMapDays)}`],
        [
          "The ids of the Discord servers that the bot is in, and of its cards",
          `While it is there, and ${days(serverDataDays)} more`,
        ],
        [
          "A server's choices in /moulin, with the ids and names of the channels, role and events chosen, and when the bot last posted for each",
          "Until they are changed, or the server is forgotten",
        ],
      ],
    },
    {
      heading: "What is not",
      paragraphs: [
        "Moulin never reads your Discord messages or hears your voice, and stores no e-mail address, network address or Discord access token. The host's web server may keep its own logs.",
        "Messages that a developer's own game sends between players are stored only across a restart, until they are delivered.",
        "Your browser keeps your sign-in, your settings and your Workshop drafts. Avatars are fetched from Discord.",
      ],
    },
    {
      heading: "Being forgotten",
      paragraphs: [
        "Type /forget-me in Discord, or choose Privacy in the game, then Forget me. Your records, daily times, saved games and sign-ins are deleted at once, everywhere on this host. Your name and id are taken off results, replays and published maps. What you drew and typed in a match is taken out of its replay. To remove a map itself, use /unpublish first. If you ran today's maze, a mark without your name or id stays until midnight UTC, so that it does not count twice.",
        "That does not reach closed cards and other messages already sent in Discord, replays that someone has exported, a file that you brought to a match that others played, a ban from a lobby that is still open, or the host's backups. To correct your name, change it in Discord and play again.",
        `All of a Discord server's data is deleted ${days(serverDataDays)} after the bot is removed from it. In a server without the bot, and in a direct message, it is deleted after a year with no play.`,
      ],
    },
  ],

  abuse: {
    heading: "Reporting abuse",
    moderators: "A server's moderators can remove any published map with /unpublish.",
    contact: "To report abuse, or to ask about your data, contact the host:",
    noContact:
      "The host has given no address. To report abuse, or to ask about your data, write to whoever added Moulin to your server.",
  },

  forget: {
    command: "Delete your records, saved games and name",
    button: "Forget me",
    question:
      "This deletes your records, streaks and saved games in every server, takes your name off results, replays and published maps, and signs you out. It cannot be undone.",
    confirm: "Yes, forget me",
    cancel: "Keep my data",
    working: "Forgetting you…",
    done: "Done. Moulin has forgotten you. If you play again, you start afresh.",
    failed: "Moulin could not finish forgetting you. Please try again in a minute.",
  },
};

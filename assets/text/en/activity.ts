import type { ErrorCode } from "../../../shared/protocol/errors.ts";
import { inSentence } from "../common/names.ts";
import type { Sparse } from "../common/translated.ts";

export interface ProblemText {
  readonly title: string;
  readonly advice: string;
}

export interface Question {
  readonly title: string;
  readonly warning: string;
  readonly yes: string;
}

/** What can go wrong in the Activity itself, beside what the relay refuses. */
export type ProblemCode = ErrorCode | "cannot-draw" | "cannot-load" | "forgotten";

const problem = (title: string, advice: string): ProblemText => ({ title, advice });
const question = (title: string, warning: string, yes: string): Question => ({ title, warning, yes });
const unreachable = problem("The server is not answering", "Check your connection, then try again.");
const forfeit =
  "If you are playing against others and the match is under way, you lose it. Otherwise it has no result.";
const tellHost = "Tell whoever hosts this Moulin server:";

const banned = problem("You are banned from that lobby", "You can start another.");

const problems = {
  banned,
  disconnected: unreachable,
  timeout: unreachable,
  unauthorized: problem(
    "Your sign-in has expired",
    "Click Join or Play in browser on the lobby's card again.",
  ),
  "signed-out": problem("You have signed out", "That was in another tab of this browser."),
  forgotten: problem("Moulin has forgotten you", "If you play again, you start afresh."),
  outdated: problem("Moulin has been updated", "Close the Activity and open it again, or reload this page."),
  replaced: problem(
    "You are playing somewhere else",
    "Your seat moved to the device or tab that you opened last.",
  ),
  "link-expired": problem(
    "This link no longer works",
    "A link works once, for a few minutes. Click Play in browser on the lobby's card for a new one.",
  ),
  "guests-disabled": problem("This server does not take guests", "Type /play in Discord to start a lobby."),
  "consent-refused": problem(
    "Moulin needs your permission",
    "It asks for your name and avatar. Try again, and choose Authorize.",
  ),
  "consent-spent": problem("Discord has to sign you in again", "Close the Activity, and open it again."),
  "discord-silent": problem(
    "Discord is not answering",
    "Close the Activity and open it again, or click Play in browser on the lobby's card.",
  ),
  "discord-unavailable": problem(
    "Discord could not confirm who you are",
    "It may be having trouble. Try again in a moment.",
  ),
  "discord-rate-limited": problem("Discord is asking us to slow down", "Wait a few seconds, then try again."),
  "discord-not-configured": problem("Discord is not set up", `${tellHost} it has no Discord credentials.`),
  "discord-bad-secret": problem(
    "The server's secret is wrong",
    `${tellHost} Discord rejects DISCORD_CLIENT_SECRET.`,
  ),
  "discord-bad-token": problem(
    "The server's bot token is wrong",
    `${tellHost} Discord rejects DISCORD_BOT_TOKEN.`,
  ),
  "discord-no-redirect": problem(
    "The application has no redirect",
    `${tellHost} add https://127.0.0.1 under OAuth2, Redirects, in the Developer Portal.`,
  ),
  "instance-not-found": problem("This Activity has ended", "Close it, and open it again from Discord."),
  "not-in-instance": problem(
    "Discord does not see you in this Activity",
    "Try again, or close it and open it again.",
  ),
  "rate-limited": problem("Too many tries", "Wait a minute, then try again."),
  "server-full": problem("The server is full", "Try again in a few minutes."),
  "lobby-not-found": problem("That lobby is not open", "It has ended, or the code has a mistake."),
  "lobby-full": problem("That lobby is full", "Wait for someone to leave, or start another."),
  "lobby-locked": problem("That lobby is locked", "Ask its host to let you in."),
  "too-many-lobbies": problem("You are in too many lobbies", "Your old seats free up within a minute."),
  "is-moderator": problem("That is a moderator", "Only another moderator can remove them."),
  "not-owner": problem("Only the host can do that", "The crown shows who that is."),
  "match-running": problem("The match has already started", "Enjoy it!"),
  "too-few-players": problem("This game needs more players", "Invite a friend, or choose another game."),
  "game-turned-off": problem("That game is turned off here", "Choose another game."),
  "channel-not-allowed": problem("Moulin is off in that channel", "Try another channel."),
  "guild-not-allowed": problem("This Moulin is private", "Play in a server that its host has chosen."),
  "bad-file": problem("The server refused that file", "Reload the Activity, and try it again."),
  "bad-save": problem("That saved game cannot be opened", "It may have been finished on another device."),
  "not-published": problem("That is no longer in the library", "Its author or a moderator has removed it."),
  "over-quota": problem(
    "The library has no room for that",
    "Remove something that you published, or ask a moderator to make room.",
  ),
  "cannot-load": problem(
    "The game did not load",
    "Check your connection and try again. If it keeps failing, close Moulin and open it again.",
  ),
  "cannot-draw": problem(
    "This device cannot draw the game",
    "Turn on hardware acceleration, or try another browser.",
  ),
} satisfies Partial<Record<ProblemCode, ProblemText>>;

export const activityText = {
  name: "Moulin",
  motto: "Game night on a small island",
  privacy: "Privacy",
  startAfresh: "Start afresh",
  problems: problems as Sparse<typeof problems, ProblemCode>,
  unknownProblem: problem(
    "Something went wrong",
    "Try again. If it goes on, the server's log has the cause.",
  ),
  retry: "Try again",
  playHere: "Play here instead",
  close: "Close",
  cancel: "Cancel",
  loading: {
    signingIn: "Raising the portcullis…",
    consent: "If Discord asks for your permission, choose Authorize.",
    game: "Unrolling the map…",
  },
  connection: {
    reconnecting: "Connection lost. Reconnecting…",
    stillTrying: "The server cannot be reached. Check your connection; we keep trying.",
    regrouping: "The server is back, and so is the match. Waiting for the other players…",
    unstoredTurns: "The server cannot store moves just now. Play on; it keeps trying.",
    unstoredResult: "The server could not store this result yet. It keeps trying.",
  },
  welcome: {
    nameLabel: "Your name",
    play: "Play as a guest",
    continueAs: (name: string): string => `Continue as ${inSentence(name)}`,
    nameMissing: "Type a name first.",
    invited: (code: string): string => `You are invited to lobby ${code}.`,
    orDiscord: "Or type /play in Discord, and click Join.",
    linkTitle: "Come in through Discord",
    linkSteps: [
      "Type /play in a Discord channel, or find a lobby's card.",
      "Click Join to play inside Discord.",
      "Or click Play in browser for your own link to this page.",
    ],
  },
  home: {
    greeting: (name: string): string => `Hello, ${name}`,
    create: "Start a lobby",
    channel: "Play in this channel",
    signOut: "Sign out",
    signingOut: question(
      "Sign out for good?",
      "A guest cannot come back to their saved games, stars or maps.",
      "Yes, sign out",
    ),
    anotherGuest: "Play as another guest",
    rejoin: "Go back in",
    codeLabel: "Or join with a code",
    codeExample: "XXX-XXX-XXX",
    join: "Join",
    ended: {
      ended: problem("The lobby has ended", "Thank you for playing."),
      idle: problem("The lobby has closed", "It stood empty for too long."),
      kicked: problem("The host or a moderator removed you from the lobby", "You can start another."),
      banned,
      expired: problem("You were away too long", "Your seat was given up, but the lobby is still open."),
    },
  },
  lobby: {
    code: "Lobby code",
    more: "More",
    options: "Options",
    hostSetsOptions: "The host sets these.",
    done: "Done",
    lastResult: "Last result",
    podium: "Podium",
    lesson: "Learn it in a minute",
    workshop: "Workshop",
    nickname: (number: number): string => `Nickname ${number}`,
    players: (count: number): string => (count === 1 ? "1 player" : `${count} players`),
    playerList: "Players",
    you: "you",
    host: "Host",
    away: "away",
    watching: "will watch",
    speaking: "Speaking",
    computer: "computer",
    standIn: "A computer played some of this",
    computers: (count: number): string =>
      count === 1 ? "with 1 computer player" : `with ${count} computer players`,
    invite: "Invite",
    start: "Start",
    waitingFor: (host: string): string => `Waiting for ${inSentence(host)} to start…`,
    waitingForHost: "Waiting for the host. If they do not come, one of you takes over.",
    interruptions: {
      "game-changed": "The game's rules were updated, so the match had to stop.",
      "game-removed": "This server no longer has that game. Choose another!",
      restart: "The server restarted, and could not bring the match back. Start another!",
      error: "The match ran into an error on the server, and had to stop.",
      host: "The host stopped the match.",
      moved: "The puzzle goes on in another lobby.",
      left: "The match ended, because its player left.",
    },
  },
  invite: {
    title: "Invite friends",
    link: "Send them this link",
    localOnly: "This address works only on this computer, until the server's PUBLIC_URL is set.",
    command: "In Discord, they can type",
    joinCommand: (code: string): string => `/join ${code}`,
    copy: "Copy",
    copied: "Copied",
    copyByHand: "Copy the selected text.",
    share: (game: string): string => `Come and play ${game} with me!`,
  },
  menu: {
    title: "Menu",
    resume: "Back to the game",
    mute: "Turn sound off",
    unmute: "Turn sound on",
    stop: "Stop the match",
    leave: "Leave the lobby",
    pause: "Pause",
    pauseForAll: "Pause for everyone",
    paused: "Paused",
    unpause: "Resume",
    waitingForResume: "Waiting for the host to resume…",
    restart: "Restart",
    restartMatch: "Restart the match",
    quit: "Quit",
    saveAndQuit: "Save and quit",
    leaving: {
      match: question("Leave this match?", "You give up your seat, and earn nothing from it.", "Yes, leave"),
      evening: question(
        "Leave the lobby?",
        "You are the last one here, so its stars may go with it.",
        "Yes, leave",
      ),
    },
    confirmations: {
      restart: {
        alone: question("Restart?", "This match ends, and a new one starts.", "Yes, restart"),
        together: question("Restart for everyone?", forfeit, "Yes, restart"),
      },
      stop: {
        alone: question("Quit?", "This match ends without a result.", "Yes, quit"),
        together: question("Stop it for everyone?", forfeit, "Yes, stop it"),
      },
    },
  },
  queue: {
    title: "Queue",
    empty: "The winner stays on.",
    waiting: (names: readonly string[], more: number): string =>
      `In the queue: ${names.map(inSentence).join(", ")}${more > 0 ? ` and ${more} more` : ""}`,
    next: (names: readonly string[]): string => `Next: ${names.map(inSentence).join(" and ")}`,
    join: "Join the queue",
    leave: "Leave the queue",
  },
  records: "Records",
  library: {
    title: "Library",
  },
  saves: {
    title: (fileName?: string): string =>
      fileName ? `Your saved game of ${inSentence(fileName)}` : "Your saved game",
    load: "Continue",
    displace: (title: string): Question =>
      question(
        "Continue your saved game?",
        `The lobby will no longer have ${inSentence(title)}.`,
        "Yes, continue",
      ),
    replace: question("Start afresh?", "This replaces your saved game.", "Yes, start afresh"),
  },
  files: {
    bring: (noun: string): string => `Play your own ${noun}`,
    title: (noun: string): string => `Your own ${noun}`,
    editor: (noun: string): string => `Text of the ${noun}`,
    placeholder: (noun: string): string => `Paste a ${noun} here, or drop its file.`,
    upload: "Upload a file",
    example: "Start from an example",
    use: (noun: string): string => `Use this ${noun}`,
    change: (noun: string): string => `Change the ${noun}`,
    remove: (noun: string): string => `Remove the ${noun}`,
    playing: (title: string): string => `Playing ${inSentence(title)}`,
    unreadable: "That file could not be read.",
  },
  results: {
    title: "Results",
    youWin: "You win!",
    wins: (name: string): string => `${inSentence(name)} wins!`,
    standInWins: (name: string): string => `A computer wins in the seat of ${inSentence(name)}`,
    stopped: (name: string): string =>
      `${inSentence(name)} stopped the match. The others are ranked by how far they had got.`,
    stoppedEarly: "Stopped early",
    tie: "A dead heat!",
    rematch: "Rematch",
    nextGame: "Next game",
    back: "Back to the lobby",
  },
  presence: { waiting: "In the lobby", playing: "Playing", finished: "Looking at the results" },
};

import type { FileProblem, ProblemSentences } from "../../../shared/files/format.ts";
import type { ReplayProblemCode } from "../../../shared/replays/replay.ts";
import type { Sparse } from "../common/translated.ts";
import type { ProblemText } from "./activity.ts";
import { notUnicodeText } from "./files.ts";

const UPGRADE = "Upgrade Moulin to play it.";

const REASONS: Readonly<Record<string, string>> = {
  "no-such-seat": "the match has no such seat",
  "no-such-input": "the game has no such input",
  "no-such-move": "the game has no such move",
  "match-over": "the match was already over",
};
const because = (reason: string): string => REASONS[reason] ?? reason.replaceAll("-", " ");

const problems: ProblemSentences<ReplayProblemCode> = {
  "too-large": () => "The file is larger than any replay.",
  "not-unicode": () => notUnicodeText,
  empty: () => "The file is empty.",
  "not-json": (cause) => `This is not a replay, or it is cut short: it is not JSON. ${cause}.`,
  "not-replay": () => 'This is not a Moulin replay: it has no "format": "moulin-replay".',
  "newer-format": (its, ours) =>
    `A newer Moulin wrote this, in format ${its}. This one reads up to format ${ours}. ${UPGRADE}`,
  "bad-value": () => "This is missing, or is not the kind of value that belongs here.",
  "unknown-game": (gameId, known) =>
    `This Moulin has no game called "${gameId}", only ${known}. A newer one may have it.`,
  "other-rules": () => "It was played under other rules than this server now has for that game.",
  "newer-rules": (its, ours) =>
    `It was played under version ${its} of the game's rules, and this Moulin has up to version ${ours}. ${UPGRADE}`,
  "bad-option": () => "The game has no such option, or no such choice for it.",
  "bad-setup": () => "The game cannot start from this. One of its options may be missing.",
  "too-many-seats": (most) => `With these options, the game seats at most ${most}.`,
  "bad-inner-file": () => "The level or map inside the replay is damaged.",
  "too-long": (hours, turns) =>
    `It is too long: a replay has at most ${hours} hours of play, or ${Number(turns).toLocaleString("en")} turns.`,
  ragged: () => "Each entry is three numbers, and the last is cut short.",
  "out-of-order": (step, least, most) =>
    `This entry is for step ${step}, but must be for ${least} to ${most}.`,
  "illegal-input": (tick, reason) => `Tick ${tick} is illegal: ${because(reason)}.`,
  "illegal-move": (turn, reason) => `Move ${turn} is illegal: ${because(reason)}.`,
  unfinished: () => "The log ends before the match does, so it does not lead to the recorded result.",
  "other-result": (recorded, reached) =>
    `The result differs: ${recorded} was recorded, and playing it again gives ${reached}.`,
};

/** The cause alone. */
export const replayProblem = ({ code, values }: FileProblem<ReplayProblemCode>): string =>
  problems[code](...values);

const refusals = {
  "replay-not-found": { title: "There is no such replay here", advice: "It may belong to another server." },
  "replay-expired": { title: "That replay has expired", advice: "Export a replay to keep it for good." },
  "replay-unfinished": {
    title: "That match has no replay",
    advice: "It was stopped before its end, or its result is not stored yet.",
  },
} satisfies Record<string, ProblemText>;

export const replayText = {
  refusals: refusals as Sparse<typeof refusals, string>,
  unplayable: "This replay cannot be played",
  notReplay: "This is not a Moulin replay, or a part of it is missing. Use the whole file that Export gave.",
  tooNew: "It comes from a newer Moulin. Ask whoever runs this one to upgrade it.",
  altered: "It has been changed or damaged since the match. Export it again, or ask for a new copy.",
  standings: "Final standings",
  hideStandings: "Hide the standings",
  loading: (share: number): string => `Loading the replay… ${share > 0 ? `${Math.round(share * 100)}%` : ""}`,
  title: (game: string): string => `Replay of ${game}`,
  close: "Close the replay",
  controls: "Replay controls",
  play: "Play",
  pause: "Pause",
  again: "Watch again",
  position: "Position",
  watchAs: "Watch as",
  spectator: "Spectator",
  speed: "Speed",
  times: (speed: number): string => `${speed}×`,
  timeOf: (at: string, length: string): string => `${at} of ${length}`,
  moveOf: (at: number, length: number): string => `Move ${at} of ${length}`,
  live: { begun: (game: string): string => `${game} has begun.`, watch: "Watch live" },
  export: {
    title: "Export",
    about: "Anyone can open this file under Replays, or check it with moulin replay.",
    withNames: "Include the players' names",
    content: "The replay as text",
  },
  recent: {
    loading: "Looking for replays…",
    none: "No match has been played to its end here yet.",
    list: "Recent replays",
    when: (time: number): string =>
      new Date(time).toLocaleString("en", {
        month: "short",
        day: "numeric",
        hour: "numeric",
        minute: "2-digit",
      }),
    others: (count: number): string => `and ${count} more`,
    open: "Open a file",
    paste: "Or paste an exported replay",
  },
};

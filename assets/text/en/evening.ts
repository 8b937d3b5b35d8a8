import type { Emote } from "../../../shared/emotes.ts";
import { inSentence } from "../common/names.ts";
import type { Question } from "./activity.ts";

const counted = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const eveningText = {
  watchInstead: "Watch instead",
  vote: {
    title: "Vote on the next game",
    open: (votes: number): string => (votes === 0 ? "Vote" : `Vote (${votes})`),
    seats: (most: number, least = 1): string => (least === most ? `${most}` : `${least}–${most}`),
    seatsInWords: (most: number, least = 1): string =>
      `For ${least < most ? `${least} to ` : ""}${counted(most, "player", "players")}.`,
    voters: (names: readonly string[]): string =>
      `${counted(names.length, "vote", "votes")}: ${names.map(inSentence).join(", ")}`,
    leading: "Up next",
    rulesOf: (game: string): string => `${game}:`,
    overrule: (game: string): string => `Play ${game} anyway`,
    play: (game: string): string => `Play ${game}`,
    prompt: (host: string): string => `Vote, or wait for ${inSentence(host)}…`,
  },
  countdown: {
    title: "Time until the next match",
    startsIn: (game: string): string => `${game} starts in`,
    wait: "Wait",
  },
  scores: {
    open: "The evening's stars",
    list: "Stars",
    after: (matches: number): string => `After ${counted(matches, "match", "matches")}`,
    stars: (stars: number): string => counted(stars, "star", "stars"),
    rules:
      "Every match earns stars, whatever the game. A contest gives from 10 for first to 2 for last. A team gets 8 for a win and 4 for a loss. Waiting for a seat gives 4.",
    again: "New evening",
    end: "End the evening",
    endDoubt: {
      title: "End the evening?",
      warning: "Everyone goes to the podium, and the next match starts again from no stars.",
      yes: "Yes, end it",
    } satisfies Question,
  },
  podium: {
    title: "Podium",
    youWin: "You win the evening!",
    wins: (name: string): string => `${inSentence(name)} wins the evening!`,
    shared: (count: number): string => `${count} champions share the evening!`,
    nobody: "What an evening!",
    more: (count: number): string => `and ${count} more`,
    moreChampions: (count: number): string => `and ${counted(count, "more champion", "more champions")}`,
  },
  emotes: {
    open: "React",
    title: "Emotes",
    feed: "Reactions",
    names: {
      cheer: "Well played",
      laugh: "Laugh",
      wow: "Wow",
      cry: "Cry",
      heart: "Love",
      fire: "On fire",
    } satisfies Record<Emote, string>,
  },
};

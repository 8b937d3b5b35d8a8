import { inSentence } from "../common/names.ts";
import type { Question } from "./activity.ts";
import { count } from "./grammar.ts";

const listed = (names: readonly string[]): string => names.map(inSentence).join(", ");

/** Tables, knockouts and arenas, in the Activity and on the card. This is plain text. */
export const tournamentText = {
  format: "Format",
  formats: { single: "One match", tables: "Tables", knockout: "Knockout", arena: "Arena" },
  hints: {
    allPlay: "Everyone has a seat in one match.",
    someWatch: (seats: number, watching: number): string => `${seats} will play, and ${watching} will watch.`,
    tables: (tables: number): string => `Everyone plays at once, at ${count(tables, "table")}.`,
    byes: (byes: number): string => `${byes === 1 ? "One person sits" : `${byes} people sit`} this one out.`,
    knockout: (rounds: number): string => `Win to go on: ${count(rounds, "round")} to the champion.`,
    arena: "Play as often as you can. A win is 2 points, and a draw 1.",
    needsRivals: "This mode is for one person. Choose another, or Tables.",
  },
  length: "Length",
  minutes: (minutes: number): string => `${minutes} min`,
  wouldWatch: (people: number): string => `${people} of you would only watch.`,
  startTables: (tables: number): string => `Start ${tables} tables`,

  allTables: "All tables",
  table: (id: string): string => `Table ${id}`,
  bracket: "Bracket",
  standings: "Standings",
  /** `left` is how many rounds come after it. */
  round: (round: number, left: number): string =>
    ["Final", "Semi-finals", "Quarter-finals"][left] ?? `Round ${round + 1}`,
  shortRound: (round: number, left: number): string => ["Final", "Semis"][left] ?? `Round ${round + 1}`,
  winnerOf: (id: string): string => `From table ${id}`,
  nobody: "Nobody",
  computer: "Computer",
  more: (people: number): string => `and ${people} more`,
  states: {
    live: "Live",
    next: "Up next",
    waiting: "Waiting",
    over: "Result",
    replay: "Draw: replay",
    lot: "By lot",
    forfeit: "Forfeit",
  },
  won: "Won",
  watch: (table: string): string => `Watch ${table}`,
  timeLeft: "Time left",
  timeUp: "Time is up. The last matches are finishing.",
  tally: (wins: number, draws: number, losses: number): string =>
    `${wins} won, ${draws} drawn, ${losses} lost`,
  resting: "resting",
  rest: "Take a break",
  rejoin: "Play again",

  you: {
    playNext: (rivals: readonly string[]): string => `Next, you play ${listed(rivals)}.`,
    playAgain: "A draw! You play again, and another goes to lots.",
    waitFor: (names: readonly string[]): string => `Waiting for ${listed(names)} to come back.`,
    areThrough: "You are through. Your next rival is still playing.",
    haveBye: "You have a bye. Your rival is still playing.",
    areOut: "You are out. Pick any table to watch.",
    forfeited: "You were away or did not move, and so are out.",
    areUnpaired: "Looking for your next rival…",
    areResting: "You are taking a break.",
    mayWatch: "Pick any table to watch.",
  },
  youAreChampion: "You are the champion!",
  champion: (name: string): string => `${inSentence(name)} is the champion!`,
  champions: (people: number): string => `${people} champions share the crown!`,
  noChampion: "Nobody takes the crown.",
  allFinished: "Every table has finished.",
  /** Where someone's knockout ended. `left` is how many rounds came after it. */
  reached: (round: number, left: number): string =>
    left < 0 ? "Champion" : (["Finalist", "Semi-finalist", "Quarter-finalist"][left] ?? `Round ${round + 1}`),
  points: (points: number): string => count(points, "point"),
  progress: (finished: number, all: number): string => `${finished} of ${all} finished`,
  endsAt: (time: string): string => `Ends ${time}`,
  versus: " v ",

  stop: "Stop all tables",
  stopping: {
    title: "Stop every table?",
    warning: "There will be no champion. Finished matches keep their stars.",
    yes: "Yes, stop them",
  } satisfies Question,
};

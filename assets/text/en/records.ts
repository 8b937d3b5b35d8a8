// Leaderboards and stats, in Discord and in the Activity.

import { formatTime } from "../../../shared/format-time.ts";
import type { Measure } from "../../../shared/games/contract.ts";
import type { LocalisedGame } from "../../../shared/games/registry.ts";
import {
  type Career,
  countsWins,
  MOST_PAUSES,
  type Obstacle,
  type Period,
  type Placing,
  type RecordBoard,
} from "../../../shared/records.ts";
import { type ConditionWords, conditionsOf, type Quote } from "../common/boards.ts";
import { count } from "./grammar.ts";

const MEASURES: Readonly<Record<Measure, string>> = {
  time: "Best time",
  score: "Best score",
  turns: "Fewest turns",
  wins: "Wins",
  "computer-wins": "Wins against the computer",
};

const PERIOD_NAMES: Readonly<Record<Period, string>> = { week: "This week", all: "All time" };

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  undo: "No record this time: a move was undone.",
  retry: "No record this time: a level was restarted.",
  resumed: "No record this time: it went on from an older save.",
  "stand-in": "No record this time: a computer stood in for you.",
  away: "No record this time: you were away for part of it.",
  "computer-teammate": "No record this time: a computer was on your team.",
  "absent-teammate": "No record this time: a teammate was away for part of it.",
  pauses: `No best time or score this time: over ${MOST_PAUSES} pauses.`,
  "given-up": "No record this time: it was given up before it had really begun.",
  guest: "Guests play for fun here: records need a Discord sign-in.",
};

const number = (amount: number): string => amount.toLocaleString("en");
const matches = (amount: number): string => `${number(amount)} ${amount === 1 ? "match" : "matches"}`;

const CONDITIONS: ConditionWords = {
  option: (label, choice) => `${label}: ${choice}`,
  unnamed: (noun) => `Unnamed ${noun}`,
  party: (size) => (size === 1 ? "Alone" : `Team of ${size}`),
  rules: (version) => `Rules version ${version}`,
};

const conditions = (board: RecordBoard, game: LocalisedGame, quote: Quote): string[] =>
  conditionsOf(board, game, CONDITIONS, quote);

export const recordsText = {
  title: "Records",
  leaderboard: "Leaderboard",
  stats: "Stats",
  myStats: "My stats",
  game: "Game",
  board: "Board",
  period: "Period",
  player: "Player",
  periods: PERIOD_NAMES,
  allGames: "All games",
  previousBoard: "Previous board",
  nextBoard: "Next board",
  dailyTimes: "Daily maze times",
  whatCounts: "What counts?",
  someoneElse: "See someone's stats",
  loading: "Fetching the records…",
  retry: "Try again",
  you: "you",
  noPlace: "–",
  place: number,
  matches,
  measure: ({ measure }: RecordBoard): string => MEASURES[measure],
  conditions: (board: RecordBoard, game: LocalisedGame, quote: Quote): string =>
    conditions(board, game, quote).join(" · "),
  boardName: (board: RecordBoard, game: LocalisedGame, quote: Quote): string =>
    [MEASURES[board.measure], ...conditions(board, game, quote)].join(" · "),
  figure({ measure }: RecordBoard, { figure, plays }: Placing): string {
    if (countsWins(measure)) return `${count(figure, "win")} in ${number(plays)}`;
    return measure === "time" ? formatTime(figure) : count(figure, measure === "turns" ? "turn" : "point");
  },
  placeAmong: (place: number | null, players: number): string =>
    place === null ? "no win yet" : `no. ${number(place)} of ${number(players)}`,
  career: ({ plays, wins }: Career): string =>
    wins === 0 ? matches(plays) : `${matches(plays)}, ${count(wins, "ranked win")}`,
  field: ({ measure }: RecordBoard, players: number, period: Period): string =>
    `${count(players, "player")}${period === "week" ? " since Monday, 00:00 UTC" : ""}${countsWins(measure) ? " · Only those with a win are ranked" : ""}`,
  boardOf: (position: number, boards: number): string => `Board ${position} of ${boards}`,
  noBoards: (game?: string): string =>
    `No records${game ? ` of ${game}` : ""} here yet. Finish a ranked match in a lobby opened here, and the first one is yours!`,
  emptyBoard: (period: Period): string =>
    `First place is free${period === "week" ? " this week" : ""}. Go and take it!`,
  nothing: "There is nothing here yet.",
  elsewhere:
    "These are the records of the place where you signed in. This lobby is elsewhere, so its matches do not add to them.",
  notPlaced: "You are not on this board yet. One match puts you there.",
  noStats: (isOwn: boolean, period: Period): string =>
    `No finished match here ${period === "week" ? "this week" : "yet"}. ${isOwn ? "Play one, and it shows up here!" : "Ask them to a game!"}`,
  noSuchBoard:
    "No board here has that name. Pick one from the suggestions, or leave it out for the most played.",
  smallPrint: `Not ranked: undo, computer help, shared devices, daily mazes, over ${MOST_PAUSES} pauses, or a win with no other person in the match.`,
  unranked: OBSTACLES,
  commands: {
    leaderboard: "See who is best here, this week and of all time",
    stats: "See your matches, wins and places here, or someone else's",
    game: "Which game",
    board: "Which mode, options or map. The most played, if left out",
    period: "This week, from Monday in UTC, or all time",
    member: "Whose stats. Your own, if left out",
  },
};

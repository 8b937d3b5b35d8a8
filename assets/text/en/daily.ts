import { DAY_MS } from "../../../shared/clock.ts";
import type { DailyTime, Streak } from "../../../shared/daily.ts";
import { formatTime } from "../../../shared/format-time.ts";
import { dailyButtonText } from "./daily-button.ts";
import { ordinal } from "./grammar.ts";

const dates = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});
const days = (count: number): string => (count === 1 ? "1 day" : `${count} days`);

export const dailyText = {
  title: dailyButtonText.title,
  date: (day: number): string => dates.format(day * DAY_MS),
  loading: "Fetching today's times…",
  times: "Fastest first attempts",
  nobody: "Nobody has finished yet. Set the time to beat!",
  more: (count: number): string => `and ${count} more`,
  counts: "One maze for everyone today. Your first attempt counts, and cannot be paused or restarted.",
  ghostHint: "In that run, the ghost shows only on ground that you have covered.",
  practiceOnly: "Further runs today are practice.",
  unfinished: "Your first attempt was not finished, so it has no time.",
  standIn: "A computer ran part of the way for you, so this run has no time.",
  practised: (timeMs: number): string => `Practice run: ${formatTime(timeMs)}. It does not count.`,
  yourTime: "Your time",
  yourPlace: "Place",
  place: ({ place }: DailyTime, finishers: number): string => `${ordinal(place)} of ${finishers}`,
  streak: "Streak",
  bestStreak: "Best streak",
  days,
  next(ms: number): string {
    const minutes = Math.ceil(ms / 60_000);
    return `Next maze in ${minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `}${minutes % 60} min`;
  },
  run: "Start my run",
  practise: "Practise",
  back: "Back",
  bot: {
    command: "Run today's maze, and see today's times",
    intro: "One maze for everyone here. Your first attempt counts.",
    line: (place: number, name: string, timeMs: number): string =>
      `**${ordinal(place)}** \`${formatTime(timeMs)}\` ${name}`,
    streak: ({ current, best }: Streak): string => `Your streak: ${days(current)} (best: ${days(best)})`,
    next: (when: string): string => `The next opens on ${when}.`,
    run: "Run today's maze",
    refresh: "Refresh times",
  },
  post: {
    podium: "Yesterday's podium",
    nobody: "Nobody finished yesterday's maze.",
    streak: (count: number): string => `Server streak: ${days(count)}`,
    times: "Today's times",
  },
};

import { DAY_MS } from "../../../shared/clock.ts";
import { formatTime } from "../../../shared/format-time.ts";
import type { Translated } from "../common/translated.ts";
import type * as en from "../en/daily.ts";
import { dailyButtonText } from "./daily-button.ts";
import { count, ordinal, others } from "./grammar.ts";

const dates = new Intl.DateTimeFormat("fr", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});
const days = (amount: number): string => count(amount, "jour");

export const dailyText: Translated<typeof en.dailyText> = {
  title: dailyButtonText.title,
  date: (day) => dates.format(day * DAY_MS).replace(" 1 ", " 1er "),
  loading: "On relève les temps du jour…",
  times: "Meilleurs premiers essais",
  nobody: "Personne n’a encore fini. À toi de fixer le temps à battre !",
  more: others,
  counts: "Un même labyrinthe pour tous aujourd’hui. Ton premier essai compte, sans pause ni reprise.",
  ghostHint: "Pendant cet essai, le fantôme ne se voit que là où tu as déjà couru.",
  practiceOnly: "Tes autres courses du jour sont des entraînements.",
  unfinished: "Ton premier essai n’a pas été terminé, et n’a donc pas de temps.",
  standIn: "Un ordi a couru un moment à ta place : cette course n’a pas de temps.",
  practised: (timeMs) => `Entraînement : ${formatTime(timeMs)}. Il ne compte pas.`,
  yourTime: "Ton temps",
  yourPlace: "Place",
  place: ({ place }, finishers) => `${ordinal(place)} sur ${finishers}`,
  streak: "Série",
  bestStreak: "Record",
  days,
  next(ms) {
    const minutes = Math.ceil(ms / 60_000);
    return `Prochain défi dans ${minutes < 60 ? "" : `${Math.floor(minutes / 60)} h `}${minutes % 60} min`;
  },
  run: "Je me lance",
  practise: "M’entraîner",
  back: "Retour",
  bot: {
    command: "Courir le labyrinthe du jour, et voir les temps",
    intro: "Un même labyrinthe pour tout le monde ici. Ton premier essai compte.",
    line: (place, name, timeMs) => `**${ordinal(place)}** \`${formatTime(timeMs)}\` ${name}`,
    streak: ({ current, best }) => `Ta série : ${days(current)} (record : ${days(best)})`,
    next: (when) => `Le prochain ouvre le ${when}.`,
    run: "Relever le défi",
    refresh: "Actualiser les temps",
  },
  post: {
    podium: "Le podium d’hier",
    nobody: "Personne n’a fini le labyrinthe d’hier.",
    streak: (length) => `Série du serveur : ${days(length)}`,
    times: "Temps du jour",
  },
};

import { type MessageComponentInteraction, time } from "discord.js";
import type { Words } from "../../assets/text/words.ts";
import { DAY_MS } from "../../shared/clock.ts";
import type { DailyBoard } from "../../shared/daily.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { type Ask, inTime, type Note, promptly, tell } from "../answer.ts";
import { button, type DailyAction, row } from "../components.ts";
import { placeOf, userOf } from "../interaction.ts";
import { wordsOf } from "../language.ts";
import { plain } from "../markdown.ts";
import type { BotParts } from "../parts.ts";
import { join, offerBrowser } from "./join.ts";

function draw({ dailyText, botText }: Words, { day, runs, finishers, streak, nextCounts }: DailyBoard): Note {
  const text = dailyText.bot;
  const times = runs.map(({ place, name, timeMs }) => text.line(place, plain(name), timeMs));
  if (finishers > runs.length) times.push(dailyText.more(finishers - runs.length));
  const paragraphs = [
    `${nextCounts ? text.intro : dailyText.practiceOnly} ${text.next(time(new Date((day + 1) * DAY_MS), "f"))}`,
    times.join("\n") || dailyText.nobody,
    ...(streak.best > 0 ? [text.streak(streak)] : []),
  ];
  const offer = (label: string, action: DailyAction): ReturnType<typeof button> =>
    button(label, { action, lobbyId: "", onCard: false });
  return {
    embeds: [
      { title: botText.labelled(dailyText.title, dailyText.date(day)), description: paragraphs.join("\n\n") },
    ],
    components: [
      row(
        offer(nextCounts ? text.run : dailyText.practise, "daily"),
        offer(botText.buttons.browser, "daily-browser"),
        offer(text.refresh, "daily-times"),
      ),
    ],
  };
}

async function drawToday({ api, games }: BotParts, ask: Ask): Promise<Note> {
  if (games.daily && api.guildSettings.of(ask.guildId).disabledGameIds.includes(games.daily.id))
    throw new RelayError("game-turned-off", "The daily maze's game is turned off.");
  return draw(wordsOf(ask), await api.daily.board(placeOf(ask), ask.user.id));
}

/** In private, since a whole server asks every day. The buttons lead to the maze of the day that they are clicked on. */
export async function showDaily(parts: BotParts, ask: Ask): Promise<void> {
  await tell(ask, await inTime(ask, "asker", drawToday(parts, ask)));
}

export async function clickDaily(
  parts: BotParts,
  click: MessageComponentInteraction,
  action: DailyAction,
): Promise<void> {
  if (action === "daily-show") return showDaily(parts, click);
  if (action === "daily-times") return void (await click.update(await promptly(drawToday(parts, click))));
  const opening = parts.api.daily.open(userOf(click), placeOf(click));
  if (action === "daily") return join(parts, click, await promptly(opening));
  return offerBrowser(parts, click, await inTime(click, "asker", opening));
}

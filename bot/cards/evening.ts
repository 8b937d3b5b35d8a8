import type { APIEmbedField } from "discord.js";
import type { Words } from "../../assets/text/words.ts";
import type { LobbySummary } from "../../shared/bot-api.ts";
import { placeOf } from "../../shared/game-night/evening.ts";
import { FIELD_LIMIT, fitList, MEDALS, plain } from "../markdown.ts";

const LEADERS_SHOWN = 5;

/** The evening's leaders, once there is somebody to lead, and at its end the podium. */
export function eveningFields({ game }: LobbySummary, { botText, eveningText }: Words): APIEmbedField[] {
  const text = botText.card;
  const evening = "night" in game ? game.night.evening : undefined;
  if (evening === undefined || evening.scores.length < (evening.isOver ? 1 : 2)) return [];
  const { scores, matches, isOver } = evening;
  const champions = isOver ? scores.filter((score) => score.points > 0 && placeOf(evening, score) === 1) : [];
  const lines = scores.slice(0, Math.max(LEADERS_SHOWN, champions.length)).map((score) => {
    const place = placeOf(evening, score);
    const mark = (isOver && score.points > 0 && MEDALS[place - 1]) || `${place}\\.`;
    return `${mark} **${plain(score.name)}** · ${eveningText.scores.stars(score.points)}`;
  });
  const rest = scores.length > lines.length ? `\n${text.more(scores.length - lines.length)}` : "";
  // Champions for whom the field has no room are counted apart from those whom they beat.
  const more = champions.length >= lines.length ? eveningText.podium.moreChampions : text.more;
  return [
    {
      name: isOver ? text.podium(matches) : text.evening(matches),
      value: fitList(lines, "\n", FIELD_LIMIT - rest.length, more) + rest,
    },
  ];
}

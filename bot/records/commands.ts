import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import type { Games } from "../../shared/games/registry.ts";
import { PERIODS } from "../../shared/records.ts";
import { described, gameOption, named } from "../language.ts";
import { CHOICE_LENGTH } from "../library.ts";

const BOARD: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.String,
  ...described("board", ({ recordsText }) => recordsText.commands.board),
  autocomplete: true,
  max_length: CHOICE_LENGTH,
};

const PERIOD: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.String,
  ...described("period", ({ recordsText }) => recordsText.commands.period),
  choices: PERIODS.map((period) => ({
    ...named(({ recordsText }) => recordsText.periods[period]),
    value: period,
  })),
};

const MEMBER: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.User,
  ...described("member", ({ recordsText }) => recordsText.commands.member),
};

export function recordCommands(games: Games): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const game = gameOption(games, ({ recordsText }) => recordsText.commands.game);
  return [
    {
      ...described("leaderboard", ({ recordsText }) => recordsText.commands.leaderboard),
      options: [game, BOARD, PERIOD],
    },
    {
      ...described("stats", ({ recordsText }) => recordsText.commands.stats),
      options: [MEMBER, game, PERIOD],
    },
  ];
}

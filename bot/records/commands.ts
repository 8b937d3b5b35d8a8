import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { gameIds } from "../../shared/games/registry.ts";
import { PERIODS } from "../../shared/records.ts";
import { described, named } from "../language.ts";
import { CHOICE_LENGTH } from "../library.ts";

const GAME: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.String,
  ...described("game", ({ recordsText }) => recordsText.commands.game),
  choices: gameIds.map((id) => ({ ...named(({ gameText }) => gameText[id].name), value: id })),
};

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

export const RECORD_COMMANDS: RESTPostAPIChatInputApplicationCommandsJSONBody[] = [
  {
    ...described("leaderboard", ({ recordsText }) => recordsText.commands.leaderboard),
    options: [GAME, BOARD, PERIOD],
  },
  { ...described("stats", ({ recordsText }) => recordsText.commands.stats), options: [MEMBER, GAME, PERIOD] },
];

import {
  type APIApplication,
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import { WORDS } from "../assets/text/all/words.ts";
import { fileGames } from "../shared/files/identify.ts";
import { gameIds } from "../shared/games/registry.ts";
import { described, named, type Wording } from "./language.ts";
import { CHOICE_LENGTH, publishedNoun } from "./library.ts";
import { RECORD_COMMANDS } from "./records/commands.ts";
import { Misconfigured } from "./retry.ts";

const GAME_OPTION: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.String,
  ...described("game", ({ botText }) => botText.commands.playGame),
  choices: gameIds.map((id) => ({ ...named(({ gameText }) => gameText[id].name), value: id })),
};

const FILE_OPTION: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.Attachment,
  ...described("file", ({ botText, gameText }) =>
    botText.commands.playFile(botText.or(gameIds.flatMap((id) => gameText[id].file?.noun ?? []))),
  ),
};

const HAS_LIBRARY = publishedNoun(WORDS.en) !== "";

const publishedOption = (description: Wording, required: boolean): APIApplicationCommandOption => ({
  type: ApplicationCommandOptionType.String,
  ...described("map", description),
  required,
  autocomplete: true,
  max_length: CHOICE_LENGTH,
});

const PLAY_OPTIONS = [
  GAME_OPTION,
  ...(fileGames() ? [FILE_OPTION] : []),
  ...(HAS_LIBRARY
    ? [publishedOption((words) => words.botText.commands.playPublished(publishedNoun(words)), false)]
    : []),
];

const UNPUBLISH: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  ...described("unpublish", (words) => words.botText.commands.unpublish(publishedNoun(words))),
  options: [publishedOption(({ botText }) => botText.commands.unpublishWhich, true)],
};

const commands = (offersGames: boolean): RESTPostAPIChatInputApplicationCommandsJSONBody[] => [
  { ...described("play", ({ botText }) => botText.commands.play), options: offersGames ? PLAY_OPTIONS : [] },
  described("lobbies", ({ botText }) => botText.commands.lobbies),
  {
    ...described("join", ({ botText }) => botText.commands.join),
    options: [
      {
        type: ApplicationCommandOptionType.String,
        ...described("code", ({ botText }) => botText.commands.joinCode),
        required: true,
        max_length: 64,
      },
    ],
  },
  described("forget-me", ({ privacyText }) => privacyText.forget.command),
  ...(offersGames && HAS_LIBRARY ? [UNPUBLISH] : []),
  ...(offersGames ? RECORD_COMMANDS : []),
  ...(offersGames ? [described("daily", ({ dailyText }) => dailyText.bot.command)] : []),
];

/** Discord refuses a command that names a kind of install which the application has not enabled. */
function reachOf({ integration_types_config: installs }: APIApplication): object {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const enabled = [GuildInstall, UserInstall].filter((type) => installs?.[type] !== undefined);
  return {
    integration_types: enabled.length > 0 ? enabled : [GuildInstall],
    contexts: enabled.includes(UserInstall) ? [Guild, BotDM, PrivateChannel] : [Guild, BotDM],
  };
}

/** Replaces the application's commands with ours, and keeps the Entry Point, without which Discord refuses. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  offersGames: boolean,
): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.id !== applicationId)
    throw new Misconfigured("DISCORD_BOT_TOKEN belongs to another application than DISCORD_CLIENT_ID");
  const query = new URLSearchParams({ with_localizations: "true" });
  const existing = (await rest.get(route, { query })) as APIApplicationCommand[];
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const ours = commands(offersGames).map((command) => ({ ...command, ...reachOf(application) }));
  await rest.put(route, { body: [...entryPoints, ...ours] });
}

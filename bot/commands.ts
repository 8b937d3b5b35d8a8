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
import { botText } from "../assets/text/bot.ts";
import { gameText } from "../assets/text/games.ts";
import { fileGames } from "../shared/files/identify.ts";
import { gameIds } from "../shared/games/registry.ts";
import { CHOICE_LENGTH, PUBLISHED_NOUN } from "./library.ts";
import { Misconfigured } from "./persevere.ts";

const text = botText.commands;

const GAME_OPTION: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.String,
  name: "game",
  description: text.playGame,
  choices: gameIds.map((id) => ({ name: gameText[id].name, value: id })),
};

const FILE_OPTION: APIApplicationCommandOption = {
  type: ApplicationCommandOptionType.Attachment,
  name: "file",
  description: text.playFile(gameIds.flatMap((id) => gameText[id].file?.noun ?? [])),
};

const publishedOption = (description: string, required: boolean): APIApplicationCommandOption => ({
  type: ApplicationCommandOptionType.String,
  name: "map",
  description,
  required,
  autocomplete: true,
  max_length: CHOICE_LENGTH,
});

const PLAY_OPTIONS = [
  GAME_OPTION,
  ...(fileGames() ? [FILE_OPTION] : []),
  ...(PUBLISHED_NOUN ? [publishedOption(text.playPublished(PUBLISHED_NOUN), false)] : []),
];

const UNPUBLISH: RESTPostAPIChatInputApplicationCommandsJSONBody = {
  name: "unpublish",
  description: text.unpublish(PUBLISHED_NOUN),
  options: [publishedOption(text.unpublishWhich, true)],
};

const commands = (offersGames: boolean): RESTPostAPIChatInputApplicationCommandsJSONBody[] => [
  { name: "play", description: text.play, options: offersGames ? PLAY_OPTIONS : [] },
  { name: "lobbies", description: text.lobbies },
  {
    name: "join",
    description: text.join,
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: "code",
        description: text.joinCode,
        required: true,
        max_length: 64,
      },
    ],
  },
  ...(offersGames && PUBLISHED_NOUN ? [UNPUBLISH] : []),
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

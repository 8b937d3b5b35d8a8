import {
  type APIApplication,
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import { fileGames } from "../shared/games/files.ts";
import { type Games, localise } from "../shared/games/registry.ts";
import { described, gameOption, type Wording, withGames } from "./language.ts";
import { CHOICE_LENGTH, publishedNoun } from "./library.ts";
import { recordCommands } from "./records/commands.ts";
import { Misconfigured } from "./retry.ts";

const publishedOption = (description: Wording, required: boolean): APIApplicationCommandOption => ({
  type: ApplicationCommandOptionType.String,
  ...described("map", description),
  required,
  autocomplete: true,
  max_length: CHOICE_LENGTH,
});

type Command = RESTPostAPIChatInputApplicationCommandsJSONBody;

const hasLibrary = (games: Games): boolean => games.all.some(({ file }) => file?.isPublishable);

function playOptions(games: Games): APIApplicationCommandOption[] {
  const file: APIApplicationCommandOption = {
    type: ApplicationCommandOptionType.Attachment,
    ...described("file", ({ botText }, language) =>
      botText.commands.playFile(
        botText.or(localise(games, language).all.flatMap(({ text }) => text.file?.noun ?? [])),
      ),
    ),
  };
  const published = publishedOption(
    ({ botText }, language) => botText.commands.playPublished(publishedNoun(withGames(games, language))),
    false,
  );
  return [
    gameOption(games, ({ botText }) => botText.commands.playGame),
    ...(fileGames(games.all) ? [file] : []),
    ...(hasLibrary(games) ? [published] : []),
  ];
}

function gameCommands(games: Games): Command[] {
  const unpublish = {
    ...described("unpublish", ({ botText }, language) =>
      botText.commands.unpublish(publishedNoun(withGames(games, language))),
    ),
    options: [publishedOption(({ botText }) => botText.commands.unpublishWhich, true)],
  };
  return [
    ...(hasLibrary(games) ? [unpublish] : []),
    ...recordCommands(games),
    ...(games.daily ? [described("daily", ({ dailyText }) => dailyText.bot.command)] : []),
  ];
}

const commands = (games: Games | null): Command[] => [
  { ...described("play", ({ botText }) => botText.commands.play), options: games ? playOptions(games) : [] },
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
  described("invite", ({ botText }) => botText.commands.invite),
  described("link", ({ botText }) => botText.commands.link),
  described("forget-me", ({ privacyText }) => privacyText.forget.command),
  ...(games ? gameCommands(games) : []),
];

const MANAGE: Command = {
  ...described("moulin", ({ manageText }) => manageText.command),
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  integration_types: [ApplicationIntegrationType.GuildInstall],
  contexts: [InteractionContextType.Guild],
};

/** Discord refuses a command that names a kind of install which the application has not enabled. */
function reachOf({
  integration_types_config: installs,
}: APIApplication): Required<Pick<Command, "integration_types" | "contexts">> {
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
  games: Games | null,
): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  const application = (await rest.get(Routes.currentApplication())) as APIApplication;
  if (application.id !== applicationId)
    throw new Misconfigured("DISCORD_BOT_TOKEN belongs to another application than DISCORD_CLIENT_ID");
  const query = new URLSearchParams({ with_localizations: "true" });
  const existing = (await rest.get(route, { query })) as APIApplicationCommand[];
  const entryPoints = existing.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const reach = reachOf(application);
  const ours = commands(games).map((command) => ({ ...command, ...reach }));
  const isInServers = reach.integration_types.includes(ApplicationIntegrationType.GuildInstall);
  await rest.put(route, { body: [...entryPoints, ...ours, ...(isInServers ? [MANAGE] : [])] });
}

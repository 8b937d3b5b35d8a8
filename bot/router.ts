import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Interaction,
  MessageComponentInteraction,
} from "discord.js";
import type { LobbySummary } from "../shared/bot-api.ts";
import { RelayError } from "../shared/protocol/errors.ts";
import { refusalOf } from "./access.ts";
import { clickDaily, showDaily } from "./actions/daily.ts";
import { giveLinkCode, signOutGames } from "./actions/desktop.ts";
import { askToEnd, endLobby } from "./actions/end.ts";
import { askToForget, forget } from "./actions/forget.ts";
import { askWhomToInvite, invite, postMyLobby } from "./actions/invite.ts";
import { join, joinByCode, joinChannel, offerBrowser } from "./actions/join.ts";
import { listLobbies } from "./actions/list.ts";
import { CARD_REFUSED, play, playAgain } from "./actions/play.ts";
import { unpublish } from "./actions/unpublish.ts";
import { openInVoice } from "./actions/voice.ts";
import { type Ask, isRefusedMessage, isSpent, promptly, tell } from "./answer.ts";
import { pictureNameIn } from "./cards/picture-uploader.ts";
import {
  type Action,
  type DailyAction,
  type Intent,
  isDailyAction,
  newLobbyRow,
  readCustomId,
} from "./components.ts";
import { botChannelId, botMayAttach } from "./interaction.ts";
import { gameWordsOf, MAX_CHOICES, wordsOf } from "./language.ts";
import { CHOICE_LENGTH, folded, suggest } from "./library.ts";
import { showPanel, usePanel } from "./manage/actions.ts";
import { readControlId } from "./manage/controls.ts";
import type { BotParts } from "./parts.ts";
import { showRecords, suggestBoards, turnPage } from "./records/actions.ts";
import { readPageId } from "./records/page.ts";

type LobbyAction = (
  parts: BotParts,
  click: MessageComponentInteraction,
  lobby: LobbySummary,
) => Promise<void>;

const LOBBY_ACTIONS: Record<
  Exclude<Action, DailyAction | "new" | "refresh" | "forget" | "unlink" | "what-counts">,
  LobbyAction
> = {
  join,
  invite: askWhomToInvite,
  pick: async (parts, click, lobby) => (click.isUserSelectMenu() ? invite(parts, click, lobby) : undefined),
  browser: offerBrowser,
  watch: (parts, click, lobby) => join(parts, click, lobby, "spectator"),
  "watch-browser": (parts, click, lobby) => offerBrowser(parts, click, lobby, undefined, "spectator"),
  voice: openInVoice,
  end: askToEnd,
  "end-now": endLobby,
};

type Command = (parts: BotParts, command: ChatInputCommandInteraction) => Promise<void>;

const COMMANDS: Partial<Record<string, Command>> = {
  play: (parts, command) =>
    play(parts, command, command.options.getString("game"), {
      attachment: command.options.getAttachment("file"),
      published: command.options.getString("map"),
    }),
  join: joinByCode,
  invite: postMyLobby,
  link: giveLinkCode,
  lobbies: listLobbies,
  daily: showDaily,
  leaderboard: showRecords,
  stats: showRecords,
  unpublish: (parts, command) => unpublish(parts, command, command.options.getString("map", true)),
  moulin: showPanel,
  "forget-me": askToForget,
};

const tellUnknown = (ask: Ask): Promise<void> => tell(ask, { content: wordsOf(ask).botText.unknownAction });

function runCommand(parts: BotParts, command: ChatInputCommandInteraction): Promise<void> {
  return COMMANDS[command.commandName]?.(parts, command) ?? tellUnknown(command);
}

/** A click on a card is the only way to edit it where the bot is not in the channel. */
async function refreshCard(
  { cards, log }: BotParts,
  click: MessageComponentInteraction,
  intent: Required<Intent>,
  lobby: LobbySummary | undefined,
): Promise<void> {
  const { action, lobbyId, language } = intent;
  const isDesktop = lobby?.isDesktop ?? intent.isDesktop;
  const channelId = botChannelId(click);
  // A launch can neither follow an update nor carry one, so Join leaves the card of an open lobby as it is.
  const launches = action === "join" && !isDesktop;
  const redraws = lobby === undefined || action === "refresh" || (channelId === null && !launches);
  const picture = pictureNameIn(click.message.embeds[0]?.image?.url);
  const shown = redraws ? cards.draw(lobby, { language, isDesktop }, channelId !== null, picture) : null;
  try {
    if (shown !== null) await click.update(shown);
  } catch (error) {
    // What the click was for still gets its answer.
    if (!isRefusedMessage(error) || action === "refresh") throw error;
    return log.warn({ err: error }, CARD_REFUSED);
  }
  cards.follow({
    messageId: click.message.id,
    lobbyId,
    language,
    isDesktop,
    channelId,
    token: redraws ? click.token : null,
    shown,
    mayAttach: botMayAttach(click),
  });
}

async function runClick(parts: BotParts, click: MessageComponentInteraction): Promise<void> {
  const page = readPageId(parts.games, click.customId);
  if (page !== undefined) return turnPage(parts, click, page);
  const control = readControlId(click.customId);
  if (control !== undefined) return usePanel(parts, click, control);
  const intent = readCustomId(click.customId);
  if (intent === undefined) return tellUnknown(click);
  if (isDailyAction(intent.action)) return clickDaily(parts, click, intent.action);
  if (intent.action === "forget") return forget(parts, click);
  if (intent.action === "unlink") return signOutGames(parts, click);
  if (intent.action === "what-counts") return tell(click, { content: wordsOf(click).recordsText.smallPrint });
  if (intent.action === "new") return playAgain(parts, click);
  const lobby = await promptly(parts.api.find(intent.lobbyId));
  if (intent.onCard) await refreshCard(parts, click, intent, lobby);
  if (intent.action === "refresh") return;
  if (lobby === undefined && intent.isDesktop)
    return tell(click, { content: wordsOf(click).botText.desktop.gone });
  if (lobby === undefined)
    return tell(click, { content: wordsOf(click).botText.gone, components: [newLobbyRow(wordsOf(click))] });
  return LOBBY_ACTIONS[intent.action](parts, click, lobby);
}

async function runAsk(parts: BotParts, ask: Ask): Promise<void> {
  try {
    const refusal = await refusalOf(parts, ask);
    if (refusal !== undefined) await tell(ask, { content: refusal });
    else if (ask.isPrimaryEntryPointCommand()) await joinChannel(parts, ask);
    else await (ask.isChatInputCommand() ? runCommand(parts, ask) : runClick(parts, ask));
  } catch (error) {
    if (isSpent(error)) throw error;
    const { botText } = wordsOf(ask);
    const refusal = error instanceof RelayError ? botText.refusals[error.code] : undefined;
    if (refusal === undefined) parts.log.error({ err: error }, "An interaction failed");
    await tell(ask, { content: refusal ?? botText.failed });
  }
}

/** For a server with more games than an option may have choices. */
function suggestGames(parts: BotParts, typing: AutocompleteInteraction): Promise<void> {
  const typed = folded(typing.options.getFocused());
  // The records of a game that is off can still be looked at.
  const hiddenIds =
    typing.commandName === "play" ? parts.api.guildSettings.of(typing.guildId).disabledGameIds : [];
  const choices = gameWordsOf(parts, typing)
    .games.all.filter(({ id }) => !hiddenIds.includes(id))
    .map(({ id, text }) => ({
      name: text.name,
      value: id,
    }));
  return typing.respond(choices.filter(({ name }) => folded(name).includes(typed)).slice(0, MAX_CHOICES));
}

function suggesterOf({ commandName, options }: AutocompleteInteraction): typeof suggest {
  if (options.getFocused(true).name === "game") return suggestGames;
  return commandName === "leaderboard" ? suggestBoards : suggest;
}

async function runTyping(parts: BotParts, typing: AutocompleteInteraction): Promise<void> {
  const refusal = await refusalOf(parts, typing);
  if (refusal === undefined) return suggesterOf(typing)(parts, typing);
  // A suggestion is the only way to say anything while someone types.
  await typing.respond([{ name: refusal.slice(0, CHOICE_LENGTH), value: "-" }]);
}

/** Gives an interaction its one answer. It never rejects: no failure at Discord may reach the server. */
export async function route(parts: BotParts, interaction: Interaction): Promise<void> {
  try {
    if (interaction.isAutocomplete()) await runTyping(parts, interaction);
    else if (
      interaction.isChatInputCommand() ||
      interaction.isPrimaryEntryPointCommand() ||
      interaction.isMessageComponent()
    )
      await runAsk(parts, interaction);
  } catch (error) {
    parts.log.warn({ err: error }, "Could not answer an interaction");
  }
}

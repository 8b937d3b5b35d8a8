import type { ChatInputCommandInteraction, Interaction, MessageComponentInteraction } from "discord.js";
import { botText } from "../assets/text/bot.ts";
import type { LobbySummary } from "../shared/lobby-desk.ts";
import { RelayError } from "../shared/protocol/errors.ts";
import { askToEnd, endLobby } from "./actions/end.ts";
import { askWhomToInvite, invite } from "./actions/invite.ts";
import { isSpent, join, offerBrowser } from "./actions/join.ts";
import { listLobbies } from "./actions/list.ts";
import { play, playAgain } from "./actions/play.ts";
import { unpublish } from "./actions/unpublish.ts";
import { openInVoice } from "./actions/voice.ts";
import { type Ask, tell } from "./answer.ts";
import { botChannelId } from "./asker.ts";
import { type Action, type Intent, newLobbyRow, readCustomId } from "./components.ts";
import { suggest } from "./library.ts";
import type { BotParts } from "./parts.ts";

type LobbyAction = (
  parts: BotParts,
  click: MessageComponentInteraction,
  lobby: LobbySummary,
) => Promise<void>;

const LOBBY_ACTIONS: Record<Exclude<Action, "new" | "refresh">, LobbyAction> = {
  join,
  invite: askWhomToInvite,
  pick: async (_parts, click, lobby) => (click.isUserSelectMenu() ? invite(click, lobby) : undefined),
  browser: offerBrowser,
  voice: openInVoice,
  end: askToEnd,
  "end-now": endLobby,
};

async function runCommand(parts: BotParts, command: ChatInputCommandInteraction): Promise<void> {
  const { commandName, options, user } = command;
  if (commandName === "play")
    return play(parts, command, options.getString("game"), {
      attachment: options.getAttachment("file"),
      published: options.getString("map"),
    });
  if (commandName === "unpublish") return unpublish(parts, command, options.getString("map", true));
  if (commandName === "lobbies") return listLobbies(parts, command);
  if (commandName === "join")
    return join(parts, command, parts.desk.findByCode(user.id, options.getString("code", true)));
  return tell(command, { content: botText.unknownAction });
}

/** A click on a card is the only way to edit it where the bot is not in the channel. */
async function refreshCard(
  { cards, desk }: BotParts,
  click: MessageComponentInteraction,
  intent: Intent,
): Promise<void> {
  const { action, lobbyId } = intent;
  const channelId = botChannelId(click);
  // A launch can neither follow an update nor carry one, so Join leaves the card of an open lobby as it is.
  const redraws =
    desk.find(lobbyId) === undefined || action === "refresh" || (channelId === null && action !== "join");
  const shown = redraws ? cards.draw(lobbyId, channelId !== null) : null;
  if (shown !== null) await click.update(shown);
  cards.follow({
    messageId: click.message.id,
    lobbyId,
    channelId,
    token: redraws ? click.token : null,
    shown,
  });
}

async function runClick(parts: BotParts, click: MessageComponentInteraction): Promise<void> {
  const intent = readCustomId(click.customId);
  if (intent === undefined) return tell(click, { content: botText.unknownAction });
  if (intent.action === "new") return playAgain(parts, click);
  if (intent.onCard) await refreshCard(parts, click, intent);
  if (intent.action === "refresh") return;
  const lobby = parts.desk.find(intent.lobbyId);
  if (lobby === undefined) return tell(click, { content: botText.gone, components: [newLobbyRow()] });
  return LOBBY_ACTIONS[intent.action](parts, click, lobby);
}

async function runAsk(parts: BotParts, ask: Ask): Promise<void> {
  try {
    await (ask.isChatInputCommand() ? runCommand(parts, ask) : runClick(parts, ask));
  } catch (error) {
    if (isSpent(error)) throw error;
    const refusal = error instanceof RelayError ? botText.refusals[error.code] : undefined;
    if (refusal === undefined) parts.log.error({ err: error }, "An interaction failed");
    await tell(ask, { content: refusal ?? botText.failed });
  }
}

/** Gives an interaction its one answer. It never rejects: no failure at Discord may reach the server. */
export async function route(parts: BotParts, interaction: Interaction): Promise<void> {
  try {
    if (interaction.isPrimaryEntryPointCommand()) await interaction.launchActivity();
    else if (interaction.isAutocomplete()) await suggest(parts, interaction);
    else if (interaction.isChatInputCommand() || interaction.isMessageComponent())
      await runAsk(parts, interaction);
  } catch (error) {
    parts.log.warn({ err: error }, "Could not answer an interaction");
  }
}

import {
  ComponentType,
  InteractionContextType,
  PermissionFlagsBits,
  type UserSelectMenuInteraction,
  userMention,
} from "discord.js";
import type { LobbySummary } from "../../shared/bot-api.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { describeGame } from "../cards/game-facts.ts";
import { customId, joinRow, row } from "../components.ts";
import { obstacleHere, placeOf, userOf } from "../interaction.ts";
import { sharedLanguage, withGames, wordsOf } from "../language.ts";
import { plain } from "../markdown.ts";
import type { BotParts } from "../parts.ts";
import { offerBrowser } from "./join.ts";
import { answerWithCard } from "./play.ts";

const MAX_GUESTS = 10;

const mentions = (userIds: readonly string[]): string => userIds.map(userMention).join(", ");

function inviteFromElsewhere(ask: Ask, { code, isDesktop }: LobbySummary): string {
  if (isDesktop) return wordsOf(ask).botText.desktop.elsewhere(code);
  return wordsOf(ask).botText.invite.elsewhere(
    `https://discord.com/activities/${ask.applicationId}?custom_id=${code}`,
    code,
  );
}

/** Answers with the card of the lobby that the asker is in. */
export async function postMyLobby(parts: BotParts, ask: Ask): Promise<void> {
  const lobby = await inTime(ask, "everyone", parts.api.lobbyToInviteTo(ask.user.id, placeOf(ask)));
  const text = wordsOf(ask).botText.invite;
  if (lobby === "in-none") return tell(ask, { content: text.inNone });
  // The card shows the players' code, which a spectator is never told.
  if (lobby === "spectating") return tell(ask, { content: text.spectating });
  await answerWithCard(parts, ask, lobby);
}

export async function askWhomToInvite(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  if (ask.context === InteractionContextType.BotDM)
    return tell(ask, { content: inviteFromElsewhere(ask, lobby) });
  // The bot must not post for someone who could not post themselves.
  const obstacle = obstacleHere(parts, ask);
  if (obstacle !== undefined)
    return lobby.isDesktop ? tell(ask, { content: obstacle }) : offerBrowser(parts, ask, lobby, obstacle);
  const text = wordsOf(ask).botText.invite;
  const menu = row({
    type: ComponentType.UserSelect,
    custom_id: customId({ action: "pick", lobbyId: lobby.id, onCard: false, isDesktop: lobby.isDesktop }),
    placeholder: text.placeholder,
    max_values: MAX_GUESTS,
  });
  await tell(ask, { content: text.prompt, components: [menu] });
}

/** Where the bot cannot tell, the mention is tried: Discord pings nobody who cannot see it. */
function canSeeChannel({ channel }: UserSelectMenuInteraction, userId: string): boolean {
  if (channel === null || channel.isDMBased()) return true;
  return channel.permissionsFor(userId)?.has(PermissionFlagsBits.ViewChannel) ?? true;
}

/** Mentions the chosen people in the channel. The bot sends nobody a direct message. */
export async function invite(
  { games }: BotParts,
  ask: UserSelectMenuInteraction,
  lobby: LobbySummary,
): Promise<void> {
  const text = wordsOf(ask).botText.invite;
  const people = [...ask.users.filter((user) => !user.bot && user.id !== ask.user.id).keys()];
  if (people.length === 0) return void (await ask.update({ content: text.nobody }));
  const guests = people.filter((userId) => canSeeChannel(ask, userId));
  const outsiders = people.filter((userId) => !guests.includes(userId));
  const report = [
    ...(guests.length > 0 ? [text.sent(mentions(guests))] : []),
    ...(outsiders.length > 0 ? [text.cannotSee(mentions(outsiders)), inviteFromElsewhere(ask, lobby)] : []),
  ];
  await ask.update({ content: report.join("\n"), components: [] });
  if (guests.length === 0) return;
  const shared = withGames(games, sharedLanguage(ask));
  await ask.followUp({
    content: shared.botText.invite.message(
      mentions(guests),
      plain(userOf(ask).name),
      describeGame(lobby, shared).title,
    ),
    components: [joinRow(shared, lobby)],
    allowedMentions: { users: guests },
  });
}

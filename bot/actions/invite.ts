import {
  ComponentType,
  InteractionContextType,
  PermissionFlagsBits,
  type UserSelectMenuInteraction,
  userMention,
} from "discord.js";
import type { LobbySummary } from "../../shared/bot-api.ts";
import { type Ask, tell } from "../answer.ts";
import { describeGame } from "../cards/game-facts.ts";
import { button, customId, row } from "../components.ts";
import { obstacleHere, userOf } from "../interaction.ts";
import { sharedLanguage, withGames, wordsOf } from "../language.ts";
import { plain } from "../markdown.ts";
import type { BotParts } from "../parts.ts";
import { offerBrowser } from "./join.ts";

const MAX_GUESTS = 10;

const mentions = (userIds: readonly string[]): string => userIds.map(userMention).join(", ");

function inviteFromElsewhere(ask: Ask, { code }: LobbySummary): string {
  return wordsOf(ask).botText.invite.elsewhere(
    `https://discord.com/activities/${ask.applicationId}?custom_id=${code}`,
    code,
  );
}

export async function askWhomToInvite(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  if (ask.context === InteractionContextType.BotDM)
    return tell(ask, { content: inviteFromElsewhere(ask, lobby) });
  // The bot must not post for someone who could not post themselves.
  const obstacle = obstacleHere(parts, ask);
  if (obstacle !== undefined) return offerBrowser(parts, ask, lobby, obstacle);
  const text = wordsOf(ask).botText.invite;
  const menu = row({
    type: ComponentType.UserSelect,
    custom_id: customId({ action: "pick", lobbyId: lobby.id, onCard: false }),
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
  const target = { lobbyId: lobby.id, onCard: false };
  const shared = withGames(games, sharedLanguage(ask));
  const { buttons } = shared.botText;
  await ask.followUp({
    content: shared.botText.invite.message(
      mentions(guests),
      plain(userOf(ask).name),
      describeGame(lobby, shared).title,
    ),
    components: [
      row(
        button(buttons.join, { ...target, action: "join" }),
        button(buttons.browser, { ...target, action: "browser" }),
      ),
    ],
    allowedMentions: { users: guests },
  });
}

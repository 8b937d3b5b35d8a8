// Who gets an answer: the host chooses the servers, and each server its channels.

import { type AutocompleteInteraction, channelMention, PermissionFlagsBits } from "discord.js";
import { allowsChannel, type GuildSettings } from "../shared/guild-settings.ts";
import { type Ask, promptly } from "./answer.ts";
import { readCustomId } from "./components.ts";
import { placeOf } from "./interaction.ts";
import { wordsOf } from "./language.ts";
import { readControlId } from "./manage/controls.ts";
import type { BotParts } from "./parts.ts";

type Asker = Ask | AutocompleteInteraction;

/** These name commands and buttons' actions. */
const FOR_EVERYONE = ["forget-me", "forget", "unlink"];
const IN_ANY_CHANNEL = ["moulin", "unpublish", "end", "end-now"];
const CHANNELS_NAMED = 5;

function nameOf(asker: Asker): string {
  if (!asker.isMessageComponent()) return asker.commandName;
  return readControlId(asker.customId) ? "moulin" : (readCustomId(asker.customId)?.action ?? "");
}

function explainChannel(asker: Asker, { channels }: GuildSettings): string {
  const { notHere, tryThere, or } = wordsOf(asker).botText;
  const visible = channels.filter(({ id }) =>
    asker.guild?.channels.cache.get(id)?.permissionsFor(asker.user.id)?.has(PermissionFlagsBits.ViewChannel),
  );
  // A suggestion shows no mentions.
  if (visible.length === 0 || asker.isAutocomplete()) return notHere;
  return `${notHere} ${tryThere(or(visible.slice(0, CHANNELS_NAMED).map(({ id }) => channelMention(id))))}`;
}

/** Why the asker may not do this here, if they may not. */
export async function refusalOf({ api, threadParents }: BotParts, asker: Asker): Promise<string | undefined> {
  const { guildId, channelId, user } = asker;
  const name = nameOf(asker);
  if (FOR_EVERYONE.includes(name)) return undefined;
  const { directClosed, refusals } = wordsOf(asker).botText;
  if (!(await promptly(api.access.allowsUser(user.id, placeOf(asker)))))
    return guildId === null ? directClosed : refusals["guild-not-allowed"];
  const settings = api.guildSettings.of(guildId);
  if (IN_ANY_CHANNEL.includes(name) || allowsChannel(settings, channelId, threadParents.get(channelId)))
    return undefined;
  return explainChannel(asker, settings);
}

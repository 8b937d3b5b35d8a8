// Signing a desktop game in and out, and sending it to a lobby.

import { type MessageComponentInteraction, time } from "discord.js";
import type { LobbySummary } from "../../shared/bot-api.ts";
import type { Role } from "../../shared/protocol/lobby.ts";
import { type Ask, inTime, tell, updateInTime } from "../answer.ts";
import { button, row } from "../components.ts";
import { placeOf, userOf } from "../interaction.ts";
import { wordsOf } from "../language.ts";
import type { BotParts } from "../parts.ts";

export async function giveLinkCode({ api }: BotParts, ask: Ask): Promise<void> {
  const { code, expiresAt } = await inTime(ask, "asker", api.desktop.linkCode(userOf(ask), placeOf(ask)));
  const { desktop, buttons } = wordsOf(ask).botText;
  await tell(ask, {
    content: desktop.code(code, time(new Date(expiresAt), "R")),
    components: [row(button(buttons.unlink, { action: "unlink", lobbyId: "", onCard: false }))],
  });
}

export function signOutGames({ api }: BotParts, click: MessageComponentInteraction): Promise<void> {
  const done = { content: wordsOf(click).botText.desktop.signedOut, components: [] };
  return updateInTime(
    click,
    api.desktop.signOut(click.user.id).then(() => done),
  );
}

/** `code` is the one that the asker may know: a spectator is never told the players'. */
export async function joinDesktopLobby(
  { api }: BotParts,
  ask: Ask,
  lobby: LobbySummary,
  role: Role = "player",
  code = lobby.code,
): Promise<void> {
  const outcome = await inTime(ask, "asker", api.desktop.join(ask.user.id, lobby.id, placeOf(ask), role));
  const text = wordsOf(ask).botText.desktop;
  const answers = { sent: text.sent, "already-in": text.alreadyIn, waiting: text.notRunning(code) };
  await tell(ask, { content: answers[outcome] });
}

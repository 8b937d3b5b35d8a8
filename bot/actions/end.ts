import type { LobbySummary } from "../../shared/bot-api.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { describeGame } from "../cards/game-facts.ts";
import { button, row } from "../components.ts";
import { gameWordsOf, wordsOf } from "../language.ts";
import { isModerator } from "../library.ts";
import type { BotParts } from "../parts.ts";

/** The asker's permissions are those in the channel of the click, so that must be the lobby's. */
const moderates = (ask: Ask, { place }: LobbySummary): boolean =>
  place?.channelId === ask.channelId && isModerator(ask);

export async function endLobby({ api }: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  await inTime(ask, "asker", api.end({ id: ask.user.id, isModerator: moderates(ask, lobby) }, lobby.id));
  await tell(ask, { content: wordsOf(ask).botText.end.done });
}

/** A stray click must not end an evening. Anyone but the host or a moderator is refused at once. */
export async function askToEnd(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  if (lobby.host.id !== ask.user.id && !moderates(ask, lobby)) return endLobby(parts, ask, lobby);
  const words = gameWordsOf(parts, ask);
  const { confirm: midMatch, confirmIdle } = words.botText.end;
  const isPlaying = describeGame(lobby, words).phase === "playing";
  const content = lobby.isDesktop ? words.botText.desktop.confirmEnd : isPlaying ? midMatch : confirmIdle;
  const confirm = button(words.botText.buttons.endNow, {
    action: "end-now",
    lobbyId: lobby.id,
    onCard: false,
    isDesktop: lobby.isDesktop,
  });
  await tell(ask, { content, components: [row(confirm)] });
}

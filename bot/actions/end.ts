import type { LobbySummary } from "../../shared/bot-api.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { describeGame } from "../cards/game-facts.ts";
import { button, row } from "../components.ts";
import { gameWordsOf, wordsOf } from "../language.ts";
import type { BotParts } from "../parts.ts";

export async function endLobby({ api }: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  await inTime(ask, "asker", api.end(ask.user.id, lobby.id));
  await tell(ask, { content: wordsOf(ask).botText.end.done });
}

/** A stray click must not end an evening. Anyone but the host is refused at once. */
export async function askToEnd(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  if (lobby.host.id !== ask.user.id) return endLobby(parts, ask, lobby);
  const words = gameWordsOf(parts, ask);
  const { confirm: midMatch, confirmIdle } = words.botText.end;
  const content = describeGame(lobby, words).phase === "playing" ? midMatch : confirmIdle;
  const confirm = button(words.botText.buttons.endNow, {
    action: "end-now",
    lobbyId: lobby.id,
    onCard: false,
  });
  await tell(ask, { content, components: [row(confirm)] });
}

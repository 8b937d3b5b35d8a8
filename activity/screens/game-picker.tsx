import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { gameText } from "../../assets/text/games.ts";
import { type GameId, gameIds } from "../../shared/games/registry.ts";
import { gameViews } from "../games/registry.ts";
import type { Party } from "../visit/party.ts";

export function GamePicker({ party }: { readonly party: Party }): JSX.Element {
  // A choice shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<GameId | null>(null);
  const chosen = asked ?? party.table.value.gameId;
  async function choose(gameId: GameId): Promise<void> {
    setAsked(gameId);
    await party.ask({ action: "choose", gameId, options: {} });
    setAsked((latest) => (latest === gameId ? null : latest));
  }
  return (
    <fieldset class="option game-picker" disabled={!party.isHost.value}>
      <legend class="visually-hidden">{activityText.lobby.game}</legend>
      <div class="choices">
        {gameIds.map((gameId) => {
          const { Picture } = gameViews[gameId];
          return (
            <label key={gameId}>
              <input
                type="radio"
                name="game"
                checked={gameId === chosen}
                onChange={() => void choose(gameId)}
              />
              <span class="game-picture">
                <Picture />
              </span>
              {gameText[gameId].name}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

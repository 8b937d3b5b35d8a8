import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { gameText } from "../../assets/text/games.ts";
import type { GameOptions } from "../../shared/games/contract.ts";
import { gameViews } from "../games/registry.ts";
import type { Party } from "../visit/party.ts";

/** The game and its options. Everyone sees them, and the host changes them. */
export function GameOptionsForm({ party }: { readonly party: Party }): JSX.Element {
  const { gameId, options: stored } = party.table.value;
  const { name, tagline, options: labels } = gameText[gameId];
  const { Picture } = gameViews[gameId];
  // A choice shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<GameOptions | null>(null);
  const options = { ...stored, ...asked };
  async function choose(option: string, value: string): Promise<void> {
    const choice = { ...asked, [option]: value };
    setAsked(choice);
    await party.ask({ action: "choose", gameId, options: choice });
    setAsked((latest) => (latest === choice ? null : latest));
  }
  return (
    <section class="game stack" aria-label={name}>
      <header>
        <span class="game-picture">
          <Picture />
        </span>
        <div>
          <h2>{name}</h2>
          <p class="muted">{tagline}</p>
        </div>
      </header>
      {Object.entries(labels).map(([option, { label, choices }]) => (
        <fieldset key={option} class="option" disabled={!party.isHost.value}>
          <legend>{label}</legend>
          <div class="choices">
            {Object.entries(choices).map(([value, choice]) => (
              <label key={value}>
                <input
                  type="radio"
                  name={option}
                  checked={options[option] === value}
                  onChange={() => void choose(option, value)}
                />
                {choice.name}
              </label>
            ))}
          </div>
          <small>{choices[options[option] ?? ""]?.hint}</small>
        </fieldset>
      ))}
    </section>
  );
}

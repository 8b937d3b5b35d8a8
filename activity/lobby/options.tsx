import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileOf } from "../../shared/game-night/state.ts";
import type { GameOptions } from "../../shared/games/contract.ts";
import { FormatChoice } from "../formats/controls.tsx";
import { SavedGame } from "../saves/saved-game.tsx";
import type { Party } from "../session/party.ts";
import { Choices } from "../ui/choices.tsx";
import { FileChoice } from "./file-choice.tsx";

/** The game and its options. Everyone sees them, and the host changes them. */
export function GameOptionsForm({ party }: { readonly party: Party }): JSX.Element {
  const { gameId, options: stored } = party.night.value;
  const { name, options: labels } = party.games.get(gameId).text;
  // A choice shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<GameOptions | null>(null);
  const options = { ...stored, ...asked };
  const idle = party.game.value.idleOptions?.(options, fileOf(party.night.value)?.facts) ?? [];
  const shown = Object.entries(labels).filter(([option]) => !idle.includes(option));
  async function choose(option: string, value: string): Promise<void> {
    const choice = { ...asked, [option]: value };
    setAsked(choice);
    await party.ask({ action: "choose", gameId, options: choice });
    setAsked((latest) => (latest === choice ? null : latest));
  }
  return (
    <section class="game stack" aria-label={name}>
      <h2>{name}</h2>
      <SavedGame party={party} />
      <FormatChoice party={party} />
      {shown.map(([option, { label, choices }]) => (
        <Choices
          key={option}
          name={option}
          label={label}
          choices={choices}
          chosen={options[option]}
          disabled={!party.isHost.value}
          onChoose={(value) => void choose(option, value)}
        />
      ))}
      <FileChoice party={party} />
    </section>
  );
}

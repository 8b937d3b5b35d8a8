import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileOf } from "../../shared/game-night/state.ts";
import type { GameOptions } from "../../shared/games/contract.ts";
import type { OptionText } from "../../shared/games/text.ts";
import { FormatChoice, offersFormats } from "../formats/controls.tsx";
import type { Party } from "../session/party.ts";
import { activityText } from "../text.ts";
import { Choices } from "../ui/choices.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Button } from "../ui/parts.tsx";
import { useOverflow } from "../ui/use-overflow.ts";
import { StartCountdown } from "../voting/countdown.tsx";

/** The chosen game's options, without those that the others or its file make idle. */
export function optionsInUse(party: Party, options: GameOptions): [string, OptionText][] {
  const game = party.game.value;
  const idle = game.idleOptions?.(options, fileOf(party.night.value)?.facts) ?? [];
  return Object.entries(game.text.options).filter(([option]) => !idle.includes(option));
}

function OptionsForm({ party }: { readonly party: Party }): JSX.Element {
  const { gameId, options: stored } = party.night.value;
  // A choice shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<GameOptions | null>(null);
  const options = { ...stored, ...asked };
  const { ref, hasMore, onScroll } = useOverflow<HTMLDivElement>();
  async function choose(option: string, value: string): Promise<void> {
    const choice = { ...asked, [option]: value };
    setAsked(choice);
    await party.ask({ action: "choose", gameId, options: choice });
    setAsked((latest) => (latest === choice ? null : latest));
  }
  return (
    // It scrolls, and a guest has nothing in it to focus.
    <div
      ref={ref}
      class="game-options"
      data-more={hasMore}
      onScroll={onScroll}
      tabIndex={party.isHost.value ? undefined : 0}
    >
      {optionsInUse(party, options).map(([option, { label, choices }]) => (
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
      <FormatChoice party={party} />
    </div>
  );
}

/** Everyone can look at the options, and the host changes them. */
export function OptionsButton({ party }: { readonly party: Party }): JSX.Element | null {
  const text = activityText.lobby;
  const { gameId, options } = party.night.value;
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  if (!isOpen && optionsInUse(party, options).length === 0 && !offersFormats(party)) return null;
  return (
    <>
      <Button icon="options" label={text.options} testId="options" onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Dialog title={party.game.value.text.name} isWide onClose={close}>
          {!party.isHost.value && <p class="muted">{text.hostSetsOptions}</p>}
          <OptionsForm key={gameId} party={party} />
          <StartCountdown party={party} />
          <Button look="button primary" icon="check" label={text.done} onClick={close} />
        </Dialog>
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fileOf } from "../../shared/game-night/state.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../session/party.ts";
import { activityText, fileTitle } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";
import { Button } from "../ui/parts.tsx";

/** For a game that plays its players' files: the one in use, and the host's way to bring another. */
export function FileChoice({ party }: { readonly party: Party }): JSX.Element | null {
  const text = activityText.files;
  const night = party.night.value;
  const { gameId } = night;
  const words = party.games.get(gameId).text.file;
  const [isOpen, setIsOpen] = useState(false);
  const file = fileOf(night);
  const isHost = party.isHost.value;
  if (words === undefined || (file === undefined && !isHost)) return null;
  const open = (): void => setIsOpen(true);
  const close = (): void => setIsOpen(false);
  return (
    <>
      {/* It outlasts both its forms, so the focus stays here when one takes the other's place. */}
      <div class="stack">
        {file === undefined ? (
          <Button icon="file" label={text.bring(words.noun)} onClick={open} />
        ) : (
          <div class="lobby-row">
            <Icon name="file" />
            <p>
              <bdi>{text.playing(fileTitle(file, party.game.value.text))}</bdi>
              <small>{words.describe(file.facts)}</small>
            </p>
            {isHost && (
              <Button look="icon-button" icon="edit" label={text.change(words.noun)} onClick={open} />
            )}
            {isHost && (
              <Button
                look="icon-button"
                icon="close"
                label={text.remove(words.noun)}
                onClick={() => void party.ask({ action: "detach" })}
              />
            )}
          </div>
        )}
      </div>
      {isOpen && isHost && (
        <Fetched
          key={gameId}
          title={text.title(words.noun)}
          // The dialog checks a file as it is typed, and so comes with the game's rules.
          load={() => Promise.all([import("./file-dialog.tsx"), party.games.get(gameId).loadRules()])}
          onClose={close}
        >
          {([{ FileDialog }, game]) =>
            game.file && (
              <FileDialog party={party} game={game} format={game.file} words={words} onClose={close} />
            )
          }
        </Fetched>
      )}
    </>
  );
}

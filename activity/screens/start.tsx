import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import { gameText } from "../../assets/text/games.ts";
import { isSaved, type SaveSummary } from "../../shared/matches/table.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../visit/party.ts";
import { Button, Confirm } from "./parts.tsx";

const text = activityText.saves;

interface SaveProps {
  readonly party: Party;
  readonly save: SaveSummary | null;
}

/** The host's saved game of whatever the table has chosen. */
export function useSave(party: Party): SaveSummary | null {
  const { gameId } = party.table.value;
  const hasSaves = party.isHost.value && gameText[gameId].progress !== undefined;
  const [found, setFound] = useState<{ gameId: string; save: SaveSummary | null }>();
  useEffect(() => {
    if (hasSaves) void party.findSave().then((save) => setFound({ gameId, save }));
  }, [party, gameId, hasSaves]);
  return hasSaves && found?.gameId === gameId ? found.save : null;
}

export function SavedGame({ party, save }: SaveProps): JSX.Element | null {
  if (save === null) return null;
  const progress = gameText[party.table.value.gameId].progress?.(save.progress);
  return (
    <div class="lobby-row">
      <Icon name="save" />
      <p>
        <bdi>{text.title(save.fileName)}</bdi>
        <small>{progress}</small>
      </p>
      <Button icon="play" label={text.load} onClick={() => void party.ask({ action: "load-save" })} />
    </div>
  );
}

/** Asks first if the new match would take the place of a saved one. */
export function StartButton({ party, save }: SaveProps): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const start = (): void => void party.ask({ action: "start" });
  const replacesSave = save !== null && isSaved(party.table.value);
  return (
    <>
      <Button
        look="button primary"
        icon="play"
        label={activityText.lobby.start}
        shortcut="Enter"
        onClick={replacesSave ? () => setIsAsking(true) : start}
      />
      {isAsking && (
        <Confirm
          question={text.replace}
          icon="reload"
          onAnswer={(goAhead) => {
            setIsAsking(false);
            if (goAhead) start();
          }}
        />
      )}
    </>
  );
}

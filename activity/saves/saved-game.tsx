import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fileOf } from "../../shared/game-night/state.ts";
import type { SaveSummary } from "../../shared/saves.ts";
import { Icon } from "../art/icon.tsx";
import type { Party } from "../session/party.ts";
import { activityText, fileTitle } from "../text.ts";
import { Confirm } from "../ui/dialog.tsx";
import { Button } from "../ui/parts.tsx";

/** Offers the host their saved game. Mount it afresh for each game. */
export function SavedGame({ party }: { readonly party: Party }): JSX.Element | null {
  const text = activityText.saves;
  const { progress } = party.game.value.text;
  const mayLoad = party.isHost.value && progress !== undefined;
  const [save, setSave] = useState<SaveSummary | null>(null);
  useEffect(() => void (mayLoad && party.findSave().then(setSave)), [party, mayLoad]);
  const [isAsking, setIsAsking] = useState(false);
  if (!mayLoad || !save?.moves) return null;
  const file = fileOf(party.night.value);
  const displaced = file?.hash !== undefined && file.hash === save.fileHash ? undefined : file;
  function answer(goAhead: boolean): void {
    setIsAsking(false);
    if (goAhead) void party.ask({ action: "load-save" });
  }
  return (
    <div class="lobby-row">
      <Icon name="save" />
      <p>
        <bdi>{text.title(save.fileName)}</bdi>
        <small>{progress(save.progress)}</small>
      </p>
      <Button icon="play" label={text.load} onClick={() => (displaced ? setIsAsking(true) : answer(true))} />
      {isAsking && displaced && (
        <Confirm
          question={text.displace(fileTitle(displaced, party.game.value.text))}
          icon="play"
          onAnswer={answer}
        />
      )}
    </div>
  );
}

/** Asks before a new match takes the place of a saved one, whichever screen started it. */
export function ReplaceSaveDialog({ party }: { readonly party: Party }): JSX.Element | null {
  const text = activityText.saves;
  const request = party.blockedBySave.value;
  if (request === null) return null;
  const answer = (goAhead: boolean): void => {
    party.blockedBySave.value = null;
    if (goAhead) void party.ask({ ...request, replace: true });
  };
  return <Confirm question={text.replace} icon="reload" onAnswer={answer} />;
}

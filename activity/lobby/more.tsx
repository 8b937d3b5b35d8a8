import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DailyButton } from "../daily/button.tsx";
import { FetchedPrivacy } from "../privacy/link.tsx";
import { ReplaysDialog } from "../replays/buttons.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText, replayButtonText } from "../text.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Fetched } from "../ui/fetched.tsx";
import { Button, SoundButton } from "../ui/parts.tsx";

type Shown = "more" | "records" | "replays" | "privacy";

/** Whatever in the lobby is not about the next match. A dialog that it opens takes its place. */
export function MoreButton({ session, party }: PartyProps): JSX.Element {
  const text = activityText;
  const [shown, setShown] = useState<Shown | null>(null);
  const close = (): void => setShown(null);
  function leave(): void {
    close();
    session.askToLeave(party);
  }
  return (
    <>
      <Button icon="menu" label={text.lobby.more} testId="more" onClick={() => setShown("more")} />
      {shown === "more" && (
        <Dialog title={text.lobby.more} onClose={close}>
          <div class="button-list">
            <DailyButton session={session} party={party} />
            <Button icon="trophy" label={text.records} onClick={() => setShown("records")} />
            <Button icon="replay" label={replayButtonText.recent} onClick={() => setShown("replays")} />
            <SoundButton />
            <Button icon="eye" label={text.privacy} onClick={() => setShown("privacy")} />
            <Button icon="leave" label={text.menu.leave} onClick={leave} />
          </div>
        </Dialog>
      )}
      {shown === "records" && (
        <Fetched title={text.records} load={() => import("../records/records.tsx")} onClose={close}>
          {({ RecordsDialog }) => <RecordsDialog party={party} onClose={close} />}
        </Fetched>
      )}
      {shown === "replays" && <ReplaysDialog party={party} onClose={close} />}
      {shown === "privacy" && <FetchedPrivacy session={session} onClose={close} />}
    </>
  );
}

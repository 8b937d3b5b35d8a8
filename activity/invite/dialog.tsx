import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isLoopback } from "../../shared/loopback.ts";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { copyFrom } from "../ui/copy.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Button } from "../ui/parts.tsx";

function Copyable({ label, value }: { readonly label: string; readonly value: string }): JSX.Element {
  const text = activityText.invite;
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState("");
  return (
    <div>
      <div class="field-row">
        <label class="field">
          {label}
          <input ref={field} class="name" readOnly value={value} />
        </label>
        <Button
          look="icon-button"
          icon="copy"
          label={text.copy}
          onClick={() => setStatus(copyFrom(field.current))}
        />
      </div>
      <p class="muted copy-status" role="status">
        {status}
      </p>
    </div>
  );
}

export function InviteDialog({
  session,
  party,
  onClose,
}: PartyProps & { readonly onClose: () => void }): JSX.Element {
  const text = activityText.invite;
  const { code } = party.lobby;
  const { config } = session.authenticator;
  return (
    <Dialog title={text.title} onClose={onClose}>
      {config?.allowGuests && <Copyable label={text.link} value={`${config.publicUrl}/#join=${code}`} />}
      {config?.allowGuests && isLoopback(new URL(config.publicUrl).hostname) && (
        <p class="muted">{text.localOnly}</p>
      )}
      {config?.clientId && <Copyable label={text.command} value={text.joinCommand(code)} />}
    </Dialog>
  );
}

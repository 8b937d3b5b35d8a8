import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";
import { Button } from "../ui/parts.tsx";

/** Uses Discord's own dialogs where there are any, and otherwise shows what to send. */
export function InviteButton({ session, party }: PartyProps): JSX.Element {
  const text = activityText.invite;
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  async function invite(): Promise<void> {
    const message = text.share(party.game.value.text.name);
    if (!(await session.authenticator.discord?.invite(message, party.lobby))) setIsOpen(true);
  }
  return (
    <>
      <Button icon="invite" label={activityText.lobby.invite} onClick={() => void invite()} />
      {isOpen && (
        <Fetched title={text.title} load={() => import("./dialog.tsx")} onClose={close}>
          {({ InviteDialog }) => <InviteDialog session={session} party={party} onClose={close} />}
        </Fetched>
      )}
    </>
  );
}

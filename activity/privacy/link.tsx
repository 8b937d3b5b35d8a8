import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { activityText } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";

export function PrivacyLink({ session }: { readonly session: Session }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <button type="button" class="text-button" onClick={() => setIsOpen(true)}>
        {activityText.privacy}
      </button>
      {isOpen && (
        <Fetched title={activityText.privacy} load={() => import("./dialog.tsx")} onClose={close}>
          {({ PrivacyDialog }) => <PrivacyDialog session={session} onClose={close} />}
        </Fetched>
      )}
    </>
  );
}

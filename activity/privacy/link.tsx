import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../session/session.ts";
import { activityText } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";

interface PrivacyProps {
  readonly session: Session;
  readonly onClose: () => void;
}

export function FetchedPrivacy({ session, onClose }: PrivacyProps): JSX.Element {
  return (
    <Fetched title={activityText.privacy} load={() => import("./dialog.tsx")} onClose={onClose}>
      {({ PrivacyDialog }) => <PrivacyDialog session={session} onClose={onClose} />}
    </Fetched>
  );
}

export function PrivacyLink({ session }: Pick<PrivacyProps, "session">): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="text-button" onClick={() => setIsOpen(true)}>
        {activityText.privacy}
      </button>
      {isOpen && <FetchedPrivacy session={session} onClose={() => setIsOpen(false)} />}
    </>
  );
}

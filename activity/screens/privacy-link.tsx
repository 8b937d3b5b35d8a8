import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import type { Visit } from "../visit/visit.ts";
import { Fetched } from "./fetched.tsx";

export function PrivacyLink({ visit }: { readonly visit: Visit }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <button type="button" class="text-button" onClick={() => setIsOpen(true)}>
        {activityText.privacy}
      </button>
      {isOpen && (
        <Fetched title={activityText.privacy} load={() => import("./privacy.tsx")} onClose={close}>
          {({ PrivacyDialog }) => <PrivacyDialog visit={visit} onClose={close} />}
        </Fetched>
      )}
    </>
  );
}

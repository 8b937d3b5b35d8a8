import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Party } from "../session/party.ts";
import { activityText } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";
import { Button } from "../ui/parts.tsx";

export function RecordsButton({ party }: { readonly party: Party }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button look="icon-button" icon="trophy" label={activityText.records} onClick={() => setIsOpen(true)} />
      {isOpen && (
        <Fetched title={activityText.records} load={() => import("./records.tsx")} onClose={close}>
          {({ RecordsDialog }) => <RecordsDialog party={party} onClose={close} />}
        </Fetched>
      )}
    </>
  );
}

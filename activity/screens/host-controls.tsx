import type { ComponentChildren, JSX } from "preact";
import { activityText } from "../../assets/text/activity.ts";
import { describe } from "../visit/problem.ts";
import { Notice, type PartyProps } from "./parts.tsx";

const text = activityText.lobby;

/** Shows its buttons to the host, and tells everyone else whom they are waiting for. */
export function HostControls({
  visit,
  party,
  children,
}: PartyProps & { readonly children: ComponentChildren }): JSX.Element {
  const host = party.members.value.find(({ id, connected }) => connected && id === party.ownerId.value);
  const refusal = party.refusal.value;
  return (
    <>
      <Notice text={refusal && describe(refusal)} />
      {party.isHost.value ? (
        children
      ) : (
        <p class="waiting" role="status">
          {host ? text.waitingFor(visit.nameOf(host)) : text.waitingForHost}
        </p>
      )}
    </>
  );
}

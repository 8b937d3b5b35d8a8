import type { ComponentChildren, JSX } from "preact";
import { activityText } from "../../assets/text/activity.ts";
import { eveningText } from "../../assets/text/evening.ts";
import { type PartyProps, RefusalNotice } from "../ui/parts.tsx";
import { StartCountdown } from "../voting/countdown.tsx";

const text = activityText.lobby;

/** Shows its buttons to the host, and tells everyone else what they are waiting for. */
export function HostControls({
  session,
  party,
  children,
}: PartyProps & { readonly children: ComponentChildren }): JSX.Element {
  const host = party.members.value.find(({ id, connected }) => connected && id === party.ownerId.value);
  const waitingFor =
    party.mayVote.value && party.ownVote.value === null ? eveningText.vote.prompt : text.waitingFor;
  return (
    <>
      <RefusalNotice party={party} />
      <StartCountdown party={party} />
      {party.isHost.value && children}
      {!party.isHost.value && party.table.value.countdown === undefined && (
        <p class="waiting" role="status" data-hostless={host === undefined}>
          {host ? waitingFor(session.nameOf(host)) : text.waitingForHost}
        </p>
      )}
    </>
  );
}

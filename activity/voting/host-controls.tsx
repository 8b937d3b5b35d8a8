import type { ComponentChildren, JSX } from "preact";
import { TablesSuggestion } from "../formats/controls.tsx";
import { RefusalNotice } from "../session/refusal.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText, eveningText } from "../text.ts";
import { StartCountdown } from "./countdown.tsx";

/** Shows its buttons to the host, and tells everyone else what they are waiting for. */
export function HostControls({
  session,
  party,
  children,
}: PartyProps & { readonly children: ComponentChildren }): JSX.Element {
  const text = activityText.lobby;
  const host = party.members.value.find(({ id, connected }) => connected && id === party.ownerId.value);
  const waitingFor =
    party.mayVote.value && party.ownVote.value === null ? eveningText.vote.prompt : text.waitingFor;
  return (
    <>
      <RefusalNotice party={party} />
      <StartCountdown party={party} />
      {party.isHost.value && <TablesSuggestion party={party} />}
      {party.isHost.value && children}
      {!party.isHost.value && party.night.value.countdown === undefined && (
        <p class="waiting" role="status" data-hostless={host === undefined}>
          {host ? waitingFor(session.nameOf(host)) : text.waitingForHost}
        </p>
      )}
    </>
  );
}

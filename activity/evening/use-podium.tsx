import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { PartyProps } from "../session/session.ts";
import { eveningText } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";

const load = (): Promise<typeof import("./podium.tsx")> => import("./podium.tsx");

/** The podium, from the end of an evening until this player leaves it. */
export function usePodium({ session, party }: PartyProps): JSX.Element | null {
  const { evening } = party.night.value;
  // Fetched ahead of its moment. A failure is reported then.
  useEffect(() => void (evening && load().catch(() => {})), [evening?.matchId]);
  if (!evening?.isOver || party.isOutcomeHidden.value) return null;
  const leave = (): void => party.hideOutcome();
  return (
    <Fetched title={eveningText.podium.title} load={load} isScreen onClose={leave}>
      {({ Podium }) => <Podium session={session} party={party} evening={evening} onClose={leave} />}
    </Fetched>
  );
}

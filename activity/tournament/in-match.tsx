// What a tournament adds to the screen of one of its matches.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Round } from "../../shared/game-night/state.ts";
import { text } from "../formats/text.ts";
import type { Party } from "../session/party.ts";
import { Button } from "../ui/parts.tsx";
import "./in-match.css";

const RESULT_MS = 3000;

export function AllTablesButton({
  party,
  look,
}: {
  readonly party: Party;
  readonly look?: "button primary";
}): JSX.Element {
  return <Button look={look} icon="back" label={text.allTables} onClick={() => party.watch(null)} />;
}

/** Over a table that this player has no seat at. */
export function WatchBar({
  party,
  tableId,
}: {
  readonly party: Party;
  readonly tableId: string;
}): JSX.Element {
  return (
    <div class="watch-bar">
      <AllTablesButton party={party} />
      <p class="name">{text.table(tableId)}</p>
    </div>
  );
}

/** Goes on to the other tables a moment after a result. One that was already there when it was opened stays. */
export function useReturnToTables(party: Party, { phase }: Round, isResultShown: boolean): void {
  const [wasRunning] = useState(phase === "playing");
  const isDue = wasRunning && isResultShown && party.night.value.tournament !== undefined;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => party.watch(null), RESULT_MS);
    return () => clearTimeout(timer);
  }, [party, isDue]);
}

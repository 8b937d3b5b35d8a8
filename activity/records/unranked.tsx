// All that the first bundle has of the line that says why a match earned no record.
import type { JSX } from "preact";
import type { Obstacle } from "../../shared/records.ts";
import { usePart } from "../load/use-part.ts";
import type { Party } from "../session/party.ts";

function FetchedNote({ obstacle }: { readonly obstacle: Obstacle }): JSX.Element | null {
  const { part } = usePart(() => import("./unranked-note.tsx"));
  return part && <part.UnrankedNote obstacle={obstacle} />;
}

/** For a result: tells this viewer what kept theirs out of the records, if anything did. */
export function Unranked({ party }: { readonly party: Party }): JSX.Element | null {
  const { round } = party.night.value;
  if (round.phase !== "finished") return null;
  const obstacle = round.unranked?.[round.roster.findIndex((player) => player?.id === party.userId)];
  return obstacle ? <FetchedNote obstacle={obstacle} /> : null;
}

import type { JSX } from "preact";
import { Notice } from "../ui/parts.tsx";
import { describe } from "../ui/problem.ts";
import type { PartyProps } from "./session.ts";

/** Why the server refused what this player last asked of the lobby, if it did. */
export function RefusalNotice({ party }: Pick<PartyProps, "party">): JSX.Element {
  const refusal = party.refusal.value;
  return <Notice text={refusal && describe(refusal)} />;
}

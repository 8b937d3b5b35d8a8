import { useEffect, useState } from "preact/hooks";
import type { OwnScope, OwnScopeRequest } from "../../shared/own-scope.ts";
import type { Party } from "./party.ts";

/** Null until the server has said, so that nothing is promised meanwhile. */
export function useOwnScope({ lobby, ownerId }: Party): OwnScope | null {
  const [scope, setScope] = useState<OwnScope | null>(null);
  useEffect(() => {
    const request: OwnScopeRequest = { action: "own-scope" };
    lobby.matchRequest(request).then(
      (answer) => setScope(answer as OwnScope),
      () => {},
    );
  }, [lobby, ownerId.value]);
  return scope;
}

import { useEffect, useState } from "preact/hooks";
import type { Powers, PowersRequest } from "../../shared/moderation.ts";
import type { Party } from "../session/party.ts";

/** None until the server has said. */
export function usePowers({ lobby }: Party): Powers {
  const [powers, setPowers] = useState<Powers>({ moderatesLobby: false, moderatesLibrary: false });
  useEffect(() => {
    const request: PowersRequest = { action: "own-powers" };
    lobby.matchRequest(request).then(
      (answer) => setPowers(answer as Powers),
      () => {},
    );
  }, [lobby]);
  return powers;
}

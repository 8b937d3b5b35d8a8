// All of replays that is in the first bundle: the buttons, and the place where the rest is loaded.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Party } from "../session/party.ts";
import { activityText, replayButtonText as text } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";
import { returnFocusTo } from "../ui/focus.ts";
import { Button } from "../ui/parts.tsx";
import type { Source } from "./source.ts";

const load = (): Promise<typeof import("./screens.ts")> => import("./screens.ts");

/** What this viewer has chosen to watch. Nobody else knows of it. */
const showing = signal<{ readonly party: Party; readonly source: Source } | null>(null);
const watch = (party: Party, source: Source): void => {
  showing.value = { party, source };
};
const close = (): void => {
  showing.value = null;
};
const leave = (): void => {
  returnFocusTo(text.watch, activityText.lobby.more);
  close();
};

/** The replay that takes the place of this party's screen, if any. A seat in a running match ends it. */
export function useReplayScreen(party: Party | null): JSX.Element | null {
  const shown = showing.value;
  const round = party?.night.value.round;
  const isStale = shown !== null && (shown.party !== party || party.isPlaying.value);
  useEffect(() => void (isStale && close()), [isStale]);
  if (shown === null || isStale) return null;
  const liveGame = round?.phase === "playing" ? shown.party.night.value.gameId : null;
  return (
    <Fetched title={text.watch} load={load} isScreen onClose={leave}>
      {({ ReplayScreen }) => (
        <ReplayScreen party={shown.party} source={shown.source} liveGame={liveGame} onClose={leave} />
      )}
    </Fetched>
  );
}

/** For a result: plays its match again. */
export function ReplayButton({ party }: { readonly party: Party }): JSX.Element | null {
  const { round } = party.night.value;
  if (round.phase !== "finished") return null;
  const { matchId } = round;
  return <Button icon="replay" label={text.watch} onClick={() => watch(party, { matchId })} />;
}

interface ReplaysProps {
  readonly party: Party;
  readonly onClose: () => void;
}

/** For the lobby: lists recent replays, and opens exported ones. */
export function ReplaysDialog({ party, onClose }: ReplaysProps): JSX.Element {
  return (
    <Fetched title={text.recent} load={load} onClose={onClose}>
      {({ RecentReplays }) => (
        <RecentReplays party={party} onWatch={(source) => watch(party, source)} onClose={onClose} />
      )}
    </Fetched>
  );
}

import type { JSX } from "preact";
import { hasQueue } from "../../shared/game-night/seating.ts";
import type { PartyProps } from "../session/session.ts";
import { activityText, eveningText } from "../text.ts";
import { Button } from "../ui/parts.tsx";
import { HostControls } from "./host-controls.tsx";

const text = activityText.results;

/** The ways on from a result. Only the host's take everyone along: anyone else's rematch is a vote for it. */
export function Onward({ session, party }: PartyProps): JSX.Element {
  const night = party.night.value;
  const next = party.nextGame.value;
  const subscreen = party.subscreen.value;
  const again = hasQueue(party.game.value, night) ? text.nextGame : text.rematch;
  return (
    <>
      {subscreen && (
        <Button icon="edit" label={subscreen.label} onClick={() => party.openSubscreen(subscreen)} />
      )}
      <Button
        icon="back"
        label={text.back}
        onClick={() => (party.isHost.value ? void party.ask({ action: "stop" }) : party.hideOutcome())}
      />
      <HostControls session={session} party={party}>
        <Button
          look="button primary"
          icon={next === night.gameId ? "reload" : "play"}
          label={next === night.gameId ? again : eveningText.vote.play(party.games.get(next).text.name)}
          shortcut="R"
          onClick={() => void party.ask({ action: "start" })}
        />
      </HostControls>
      {!party.isHost.value && party.mayVote.value && party.ownVote.value === null && (
        <Button
          icon="reload"
          label={again}
          shortcut="R"
          onClick={() => void party.ask({ action: "vote", gameId: night.gameId })}
        />
      )}
    </>
  );
}

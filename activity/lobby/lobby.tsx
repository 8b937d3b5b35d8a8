import type { JSX } from "preact";
import { hasQueue, seatsPerUser } from "../../shared/game-night/seating.ts";
import { Logo } from "../art/logo.tsx";
import { EmoteTray } from "../emotes/emotes.tsx";
import { usePodium } from "../evening/use-podium.tsx";
import { InviteButton } from "../invite/invite.tsx";
import { Players } from "../players/players.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { lazyControl } from "../ui/lazy-screen.tsx";
import { Button, Notice } from "../ui/parts.tsx";
import { GamePicker } from "../voting/game-picker.tsx";
import { HostControls } from "../voting/host-controls.tsx";
import { MoreButton } from "./more.tsx";
import { NextGame } from "./next-game.tsx";
import "./lobby.css";
import "../ui/choices.css";

const ScoreStrip = lazyControl(async () => (await import("../evening/scores.tsx")).ScoreStrip);
const Nicknames = lazyControl(async () => (await import("./nicknames.tsx")).Nicknames);
const Queue = lazyControl(async () => (await import("../players/queue.tsx")).Queue);
const ManageButton = lazyControl(async () => (await import("../moderation/manage.tsx")).ManageButton);

function Company({ session, party }: PartyProps): JSX.Element {
  const text = activityText.lobby;
  const night = party.night.value;
  const isManageable =
    party.members.value.length > 1 || party.lobby.locked || party.lobby.bannedIds.length > 0;
  return (
    <section class="company stack">
      <header>
        <h2>{text.players(party.members.value.length)}</h2>
        {party.isOutcomeHidden.value && (
          <Button
            icon="trophy"
            label={night.evening?.isOver ? text.podium : text.lastResult}
            onClick={() => party.showOutcome()}
          />
        )}
        {isManageable && <ManageButton session={session} party={party} />}
      </header>
      {seatsPerUser(party.game.value, night) > 1 && <Nicknames session={session} party={party} />}
      {hasQueue(party.game.value, night) && <Queue session={session} party={party} />}
      <Players session={session} party={party} />
      {night.evening && <ScoreStrip session={session} party={party} />}
    </section>
  );
}

/** The game, the people, Invite and Start. The rest is behind Options and More. */
export function LobbyScreen({ session, party }: PartyProps): JSX.Element {
  const text = activityText.lobby;
  const { round } = party.night.value;
  const interruption = round.phase === "waiting" ? round.interruption : null;
  const podium = usePodium({ session, party });
  if (podium !== null) return podium;
  return (
    <div class="screen">
      <div class="panel lobby">
        <header>
          <Logo scale={1} />
          <h1>{activityText.name}</h1>
          <p class="lobby-code">
            <small>{text.code}</small>
            <span class="code">{party.lobby.code}</span>
          </p>
          <EmoteTray party={party} />
          <MoreButton session={session} party={party} />
        </header>
        <div class="lobby-body">
          <Notice text={interruption && text.interruptions[interruption]} />
          <GamePicker session={session} party={party} />
          <NextGame party={party} />
          <Company session={session} party={party} />
        </div>
        <footer class="actions">
          <InviteButton session={session} party={party} />
          <HostControls session={session} party={party}>
            <Button
              look="button primary"
              icon="play"
              label={text.start}
              shortcut="Enter"
              onClick={() => void party.ask({ action: "start" })}
            />
          </HostControls>
        </footer>
      </div>
    </div>
  );
}

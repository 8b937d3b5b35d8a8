import type { JSX } from "preact";
import { hasQueue, seatsPerUser } from "../../shared/game-night/seating.ts";
import { Logo } from "../art/logo.tsx";
import { DailyButton } from "../daily/button.tsx";
import { EmoteTray } from "../emotes/emotes.tsx";
import { usePodium } from "../evening/use-podium.tsx";
import { InviteButton } from "../invite/invite.tsx";
import { Players } from "../players/players.tsx";
import { PrivacyLink } from "../privacy/link.tsx";
import { RecordsButton } from "../records/records-button.tsx";
import { ReplaysButton } from "../replays/buttons.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText } from "../text.ts";
import { lazyControl } from "../ui/lazy-screen.tsx";
import { Button, Notice, SoundButton } from "../ui/parts.tsx";
import { GamePicker } from "../voting/game-picker.tsx";
import { HostControls } from "../voting/host-controls.tsx";
import { GameOptionsForm } from "./options.tsx";
import { SubscreenButtons } from "./subscreens.tsx";
import "./lobby.css";
import "../ui/choices.css";

const ScoreStrip = lazyControl(async () => (await import("../evening/scores.tsx")).ScoreStrip);
const Nicknames = lazyControl(async () => (await import("./nicknames.tsx")).Nicknames);
const Queue = lazyControl(async () => (await import("../players/queue.tsx")).Queue);
const ManageButton = lazyControl(async () => (await import("../moderation/manage.tsx")).ManageButton);

export function LobbyScreen({ session, party }: PartyProps): JSX.Element {
  const text = activityText.lobby;
  const night = party.night.value;
  const { gameId, round, evening } = night;
  const interruption = round.phase === "waiting" ? round.interruption : null;
  const isManageable =
    party.members.value.length > 1 || party.lobby.locked || party.lobby.bannedIds.length > 0;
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
          <SoundButton look="icon-button" />
          <Button
            look="icon-button"
            icon="leave"
            label={activityText.menu.leave}
            onClick={() => session.askToLeave(party)}
          />
        </header>
        <div class="lobby-body">
          <Notice text={interruption && text.interruptions[interruption]} />
          {evening && <ScoreStrip session={session} party={party} />}
          <GamePicker session={session} party={party} />
          <section class="company stack">
            <header>
              <h2>{text.players(party.members.value.length)}</h2>
              {isManageable && <ManageButton session={session} party={party} />}
            </header>
            <Players session={session} party={party} />
            {seatsPerUser(party.game.value, night) > 1 && <Nicknames session={session} party={party} />}
            {hasQueue(party.game.value, night) && <Queue session={session} party={party} />}
            <DailyButton session={session} party={party} />
            <SubscreenButtons key={gameId} party={party} gameId={gameId} />
          </section>
          <GameOptionsForm key={gameId} party={party} />
          <PrivacyLink session={session} />
        </div>
        <footer class="actions">
          <InviteButton session={session} party={party} />
          <ReplaysButton party={party} />
          <RecordsButton party={party} />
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

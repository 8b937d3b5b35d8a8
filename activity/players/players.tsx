import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../../shared/client/index.ts";
import { AT_DAILY_KEY } from "../../shared/daily.ts";
import { nextFormat } from "../../shared/game-night/formats.ts";
import { nextPlayers, presentPlayers, seatsPerUser } from "../../shared/game-night/seating.ts";
import { Icon } from "../art/icon.tsx";
import { EmoteImage } from "../emotes/emotes.tsx";
import { Stars } from "../evening/stars.tsx";
import type { PartyProps } from "../session/session.ts";
import { activityText, computerName } from "../text.ts";
import { Mark } from "../ui/parts.tsx";

const COMPUTERS_SHOWN = 3;
/** From this many, the list is drawn small. */
const CROWD = 7;

interface AvatarProps extends Pick<PartyProps, "session"> {
  readonly member: Member;
  readonly children?: ComponentChildren;
}

/** The initial stays underneath, for when there is no picture or it does not load. */
export function Avatar({ session, member, children }: AvatarProps): JSX.Element {
  const name = session.nameOf(member);
  const cdnUrl = session.authenticator.config?.cdnUrl;
  const [hasFailed, setHasFailed] = useState(false);
  return (
    <span class="avatar name" aria-hidden="true">
      {[...name][0]}
      {member.avatar !== null && !hasFailed && (
        <img
          src={`${cdnUrl}/avatars/${member.id}/${member.avatar}.png?size=64`}
          alt=""
          onError={() => setHasFailed(true)}
        />
      )}
      {children}
    </span>
  );
}

function Piece({ party, seat }: Pick<PartyProps, "party"> & { readonly seat: number }): JSX.Element {
  const { gameId, options } = party.night.value;
  const { Portrait } = party.games.get(gameId);
  return <Portrait seat={seat} options={options} scale={2} />;
}

function Person({
  session,
  party,
  member,
  seat,
  isPlaying,
}: PartyProps & {
  readonly member: Member;
  readonly seat: number | null;
  readonly isPlaying: boolean;
}): JSX.Element {
  const text = activityText.lobby;
  const name = session.nameOf(member);
  const isSpeaking = session.isSpeaking(member.id);
  const reaction = party.reactions.shown.value.find(({ userId }) => userId === member.id);
  const score = party.night.value.evening?.scores.find(({ id }) => id === member.id);
  const notes = [
    member.id === party.userId && text.you,
    !isPlaying && (member.connected && !member.metadata[AT_DAILY_KEY] ? text.watching : text.away),
  ];
  return (
    <li class="player" data-speaking={isSpeaking} data-away={!member.connected}>
      <Avatar session={session} member={member}>
        {reaction && <EmoteImage key={reaction.number} emote={reaction.emote} scale={2} />}
      </Avatar>
      <span class="player-name">
        <bdi class="name">{name}</bdi>
        <small>{notes.filter(Boolean).join(", ")}</small>
      </span>
      {isSpeaking && <Mark icon="sound-on" label={text.speaking} />}
      {member.id === party.ownerId.value && <Mark icon="crown" label={text.host} />}
      {score && <Stars count={score.points} />}
      {seat !== null && <Piece party={party} seat={seat} />}
    </li>
  );
}

/** Everyone in the lobby, each with the piece that they would get if the match started now. */
export function Players({ session, party }: PartyProps): JSX.Element {
  const text = activityText.lobby;
  const members = party.members.value;
  const night = party.night.value;
  const game = party.game.value;
  const present = presentPlayers(members);
  // A tournament draws its seats by lot.
  const isSingle = nextFormat(game, night, present.length) === "single";
  const seated = isSingle ? nextPlayers(game, night, { members, ownerId: party.ownerId.value }) : [];
  const computers = isSingle
    ? (game.computerSeats?.(night.options, seated.length * seatsPerUser(game, night)) ?? 0)
    : 0;
  const computerSeats = Array.from(
    { length: Math.min(computers, COMPUTERS_SHOWN) },
    (_, index) => seated.length + index,
  );
  return (
    <ul class="players" data-crowd={members.length >= CROWD} aria-label={text.playerList}>
      {members.map((member) => (
        <Person
          key={member.id}
          session={session}
          party={party}
          member={member}
          isPlaying={(isSingle ? seated : present).includes(member)}
          seat={seated.includes(member) ? seated.indexOf(member) : null}
        />
      ))}
      {computerSeats.map((seat) => (
        <li key={seat} class="player computer">
          <span class="avatar">
            <Icon name="computer" />
          </span>
          <span class="player-name">
            <span class="name">{computerName(seat)}</span>
            <small>{text.computer}</small>
          </span>
          <Piece party={party} seat={seat} />
        </li>
      ))}
      {computers > 0 && (
        <li class="muted computer-count" data-all-shown={computers <= COMPUTERS_SHOWN}>
          {text.computers(computers)}
        </li>
      )}
    </ul>
  );
}

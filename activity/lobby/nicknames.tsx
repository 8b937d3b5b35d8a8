import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nextPlayers, seatsPerUser } from "../../shared/game-night/seating.ts";
import { MAX_NAME_LENGTH } from "../../shared/protocol/names.ts";
import type { PartyProps } from "../session/session.ts";
import { activityText, sharedSeatName } from "../text.ts";

/** For people who share one device: a name for each of its seats. */
export function Nicknames({ session, party }: PartyProps): JSX.Element | null {
  const night = party.night.value;
  // The server trims a name, which must not happen under the fingers.
  const [typed, setTyped] = useState<readonly string[] | null>(null);
  const names = Array.from(
    { length: seatsPerUser(party.game.value, night) },
    (_, index) => (typed ?? night.nicknames)?.[index] ?? "",
  );
  const [user] = nextPlayers(party.game.value, night, {
    members: party.members.value,
    ownerId: party.ownerId.value,
  });
  if (user === undefined) return null;
  function rename(index: number, name: string): void {
    const nicknames = names.with(index, name);
    setTyped(nicknames);
    void party.ask({ action: "name-seats", nicknames });
  }
  return (
    <div class="field-row">
      {names.map((name, index) => (
        <label key={sharedSeatName(index)} class="field">
          {activityText.lobby.nickname(index + 1)}
          <input
            class="name"
            value={name}
            placeholder={index === 0 ? session.nameOf(user) : sharedSeatName(index)}
            maxLength={MAX_NAME_LENGTH}
            autocomplete="off"
            disabled={!party.isHost.value && user.id !== party.userId}
            onInput={({ currentTarget }) => rename(index, currentTarget.value)}
          />
        </label>
      ))}
    </div>
  );
}

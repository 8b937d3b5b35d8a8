import { device, PixelImage, type SeatLabel } from "moulin/game/ui";
import type { JSX } from "preact";
import { pickupFrames } from "../art/pickup-art.ts";
import { mazeText } from "../text/view.ts";
import type { PickupNote } from "./pickup-state.ts";

const text = mazeText.pickups;

interface NotesProps {
  readonly notes: readonly PickupNote[];
  readonly ownSeat: number | null;
  readonly seats: readonly SeatLabel[];
}

function wordsOf(note: PickupNote, { ownSeat, seats }: NotesProps): string {
  if (note.kind === "portcullis") return note.isReady ? text.drop[device.value] : text.tooSoon;
  const name = seats[note.from]?.name ?? "";
  if (note.kind === "barred") return text.barred(name);
  return note.from === ownSeat ? text[note.kind] : text.shared[note.kind](name);
}

/** What the player's knight holds, and what holds it up. */
export function PickupNotes(props: NotesProps): JSX.Element {
  return (
    <div class="maze-pickups" role="status" data-testid="pickups">
      {props.notes.map((note) => (
        <p key={note.kind} class="stage-plate" data-kind={note.kind}>
          <PixelImage frames={pickupFrames[note.kind === "barred" ? "portcullis" : note.kind]} scale={2} />
          <span>{wordsOf(note, props)}</span>
          {"seconds" in note && <b aria-hidden="true">{note.seconds}</b>}
        </p>
      ))}
    </div>
  );
}

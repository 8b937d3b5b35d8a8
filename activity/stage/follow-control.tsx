import type { JSX } from "preact";
import { Icon } from "../art/icon.tsx";
import type { SeatLabel } from "../game/view.ts";
import { type Follower, neighbourOf } from "./follower.ts";
import { stageText } from "./text.ts";
import "./follow-control.css";

const text = stageText.follow;

interface FollowProps {
  readonly seats: readonly SeatLabel[];
  readonly followed: number;
  /** In ascending order. Without it, every seat. */
  readonly choices?: readonly number[];
  readonly onFollow: (seat: number) => void;
}

/** Names whom the viewer follows. Its arrows pass to a neighbour, and the name opens the list of everyone. */
export function FollowControl(props: FollowProps): JSX.Element {
  const { seats, followed, choices = [...seats.keys()], onFollow } = props;
  const arrow = (step: 1 | -1): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      aria-label={step === 1 ? text.next : text.previous}
      aria-keyshortcuts={step === 1 ? "ArrowRight" : "ArrowLeft"}
      onClick={() => onFollow(neighbourOf(choices, followed, step))}
    >
      <Icon name={step === 1 ? "next" : "back"} />
    </button>
  );
  return (
    <div class="stage-follow" data-testid="watching">
      {arrow(-1)}
      <div class="stage-plate">
        <span aria-live="polite">{text.watching(seats[followed]?.name ?? "")}</span>
        <select
          aria-label={text.choose}
          value={followed}
          onChange={({ currentTarget }) => onFollow(Number(currentTarget.value))}
          // Or the stage would take it for the start of a swipe.
          onPointerDown={(event) => event.stopPropagation()}
        >
          {choices.map((seat) => (
            <option key={seat} value={seat} label={seats[seat]?.name} />
          ))}
        </select>
      </div>
      {arrow(1)}
    </div>
  );
}

/** The control of a `Follower`, while it has anyone to offer. */
export function Following(
  props: Pick<FollowProps, "seats"> & { readonly follower: Follower },
): JSX.Element | null {
  const { seat, choices, follow } = props.follower;
  if (seat === null) return null;
  return <FollowControl seats={props.seats} followed={seat} choices={choices.value} onFollow={follow} />;
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import type { GameId } from "../../shared/games/offers.ts";
import type { BroughtFile } from "../../shared/matches/table.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import { gameViews } from "../games/registry.ts";
import type { Lesson, Workshop } from "../games/view.ts";
import { inTime } from "../load/in-time.ts";
import type { Party } from "../visit/party.ts";
import { describe } from "../visit/problem.ts";
import { shelfOf } from "../visit/shelf.ts";
import { Fetched } from "./fetched.tsx";
import { returnFocusTo } from "./focus.ts";
import { Button, Notice } from "./parts.tsx";

const text = activityText.lobby;

/** A screen that takes the lobby's place until it is closed. It is drawn afresh whenever the lobby would be. */
export type SideRoom = (close: () => void) => JSX.Element;

interface SideRoomProps {
  readonly party: Party;
  readonly gameId: GameId;
  readonly onEnter: (room: SideRoom) => void;
}

function leave(close: () => void, openerLabel: string): void {
  returnFocusTo(openerLabel);
  close();
}

function lessonRoom(Lesson: Lesson): SideRoom {
  return (close) => <Lesson onClose={() => leave(close, text.lesson)} />;
}

function workshopRoom(
  Workshop: Workshop,
  { party, gameId }: SideRoomProps,
  startFrom: string | null,
): SideRoom {
  // A guest is someone new in every tab, and would never see their drafts again.
  const draftsOwner = party.userId.startsWith(GUEST_PREFIX) ? GUEST_PREFIX : party.userId;
  const shelf = shelfOf(party.lobby, gameId);
  return (close) => {
    async function play(file: BroughtFile): Promise<void> {
      await party.lobby.matchRequest({ action: "choose", gameId, options: {} });
      await party.lobby.matchRequest({ action: "attach", ...file });
      close();
    }
    return (
      <Workshop
        userId={draftsOwner}
        shelf={shelf}
        startFrom={startFrom}
        onPlay={party.isHost.value ? play : null}
        onClose={() => leave(close, text.workshop)}
      />
    );
  };
}

/** The ways to a game's lesson, its library and its workshop, where it has them. */
export function SideRoomButtons(props: SideRoomProps): JSX.Element | null {
  const { party, gameId, onEnter } = props;
  const { loadLesson, loadWorkshop, hasLibrary } = gameViews[gameId];
  const [hasFailed, setHasFailed] = useState(false);
  const [isBrowsing, setIsBrowsing] = useState(false);
  if (loadLesson === undefined && loadWorkshop === undefined) return null;

  const stopBrowsing = (): void => setIsBrowsing(false);
  function enter(loading: Promise<SideRoom> | undefined): void {
    stopBrowsing();
    if (loading) inTime(loading).then(onEnter, () => setHasFailed(true));
  }
  const edit = (startFrom: string | null): void =>
    enter(loadWorkshop?.().then((loaded) => workshopRoom(loaded, props, startFrom)));
  return (
    <div class="actions side-rooms">
      <Notice text={hasFailed ? describe("cannot-load") : null} />
      {loadLesson && (
        <Button icon="lesson" label={text.lesson} onClick={() => enter(loadLesson().then(lessonRoom))} />
      )}
      {loadWorkshop && <Button icon="edit" label={text.workshop} onClick={() => edit(null)} />}
      {hasLibrary && (
        <Button icon="lesson" label={activityText.library.title} onClick={() => setIsBrowsing(true)} />
      )}
      {isBrowsing && (
        <Fetched
          title={activityText.library.title}
          load={() => import("./library.tsx")}
          onClose={stopBrowsing}
        >
          {({ LibraryDialog }) => (
            <LibraryDialog party={party} gameId={gameId} onEdit={edit} onClose={stopBrowsing} />
          )}
        </Fetched>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { activityText } from "../../assets/text/activity.ts";
import type { GameId } from "../../shared/games/offers.ts";
import type { BroughtFile } from "../../shared/matches/table.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import { gameViews } from "../games/registry.ts";
import type { Lesson, Workshop } from "../games/view.ts";
import { inTime } from "../load/in-time.ts";
import type { Party, SideRoom } from "../visit/party.ts";
import { describe } from "../visit/problem.ts";
import { shelfOf } from "../visit/shelf.ts";
import { Fetched } from "./fetched.tsx";
import { returnFocusTo } from "./focus.ts";
import { Button, Notice } from "./parts.tsx";
import { useOwnScope } from "./use-own-scope.ts";

const text = activityText.lobby;

interface SideRoomProps {
  readonly party: Party;
  readonly gameId: GameId;
}

function close(party: Party): void {
  returnFocusTo(party.room.value?.label ?? "");
  party.room.value = null;
}

function lessonRoom(Lesson: Lesson, party: Party): SideRoom {
  return { label: text.lesson, Screen: () => <Lesson onClose={() => close(party)} /> };
}

function workshopRoom(
  Workshop: Workshop,
  { party, gameId }: SideRoomProps,
  startFrom: string | null,
): SideRoom {
  // Guests share a browser's drafts, so that signing out loses none.
  const draftsOwner = party.userId.startsWith(GUEST_PREFIX) ? GUEST_PREFIX : party.userId;
  const shelf = shelfOf(party.lobby, gameId);
  let unopened = startFrom;
  async function play(file: BroughtFile): Promise<void> {
    await party.lobby.matchRequest({ action: "choose", gameId, options: {} });
    await party.lobby.matchRequest({ action: "attach", ...file });
    party.room.value = null;
  }
  function Screen(): JSX.Element {
    // After a match, it opens on the latest draft.
    useEffect(() => {
      unopened = null;
    }, []);
    return (
      <Workshop
        userId={draftsOwner}
        shelf={shelf}
        scope={useOwnScope(party)}
        startFrom={unopened}
        onPlay={party.isHost.value ? play : null}
        onClose={() => close(party)}
      />
    );
  }
  return { label: text.workshop, Screen };
}

/** The ways to a game's lesson, its library and its workshop, where it has them. */
export function SideRoomButtons(props: SideRoomProps): JSX.Element | null {
  const { party, gameId } = props;
  const { loadLesson, loadWorkshop, hasLibrary } = gameViews[gameId];
  const [hasFailed, setHasFailed] = useState(false);
  const [isBrowsing, setIsBrowsing] = useState(false);
  if (loadLesson === undefined && loadWorkshop === undefined) return null;

  const stopBrowsing = (): void => setIsBrowsing(false);
  function enter(loading: Promise<SideRoom> | undefined): void {
    stopBrowsing();
    if (loading)
      inTime(loading).then(
        (room) => party.enterRoom(room),
        () => setHasFailed(true),
      );
  }
  const edit = (startFrom: string | null): void =>
    enter(loadWorkshop?.().then((loaded) => workshopRoom(loaded, props, startFrom)));
  return (
    <div class="actions side-rooms">
      <Notice text={hasFailed ? describe("cannot-load") : null} />
      {loadLesson && (
        <Button
          icon="lesson"
          label={text.lesson}
          onClick={() => enter(loadLesson().then((loaded) => lessonRoom(loaded, party)))}
        />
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

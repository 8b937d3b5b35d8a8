import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { BroughtFile } from "../../shared/files/format.ts";
import type { GameId } from "../../shared/games/contract.ts";
import { GUEST_PREFIX } from "../../shared/protocol/lobby.ts";
import type { Lesson, Workshop } from "../game/view.ts";
import { libraryOf } from "../library/requests.ts";
import { inTime } from "../load/in-time.ts";
import type { Party, Subscreen } from "../session/party.ts";
import { useOwnScope } from "../session/use-own-scope.ts";
import { activityText } from "../text.ts";
import { Fetched } from "../ui/fetched.tsx";
import { returnFocusTo } from "../ui/focus.ts";
import { Button, Notice } from "../ui/parts.tsx";
import { describe } from "../ui/problem.ts";

interface SubscreenProps {
  readonly party: Party;
  readonly gameId: GameId;
}

function close(party: Party): void {
  returnFocusTo(party.subscreen.value?.label ?? "");
  party.subscreen.value = null;
}

function lessonScreen(Lesson: Lesson, party: Party): Subscreen {
  const text = activityText.lobby;
  return { label: text.lesson, Screen: () => <Lesson onClose={() => close(party)} /> };
}

export function workshopScreen(
  Workshop: Workshop,
  { party, gameId }: SubscreenProps,
  startFrom: string | null,
): Subscreen {
  const text = activityText.lobby;
  // Guests share a browser's drafts, so that signing out loses none.
  const draftsOwner = party.userId.startsWith(GUEST_PREFIX) ? GUEST_PREFIX : party.userId;
  const library = libraryOf(party.lobby, gameId);
  let unopened = startFrom;
  async function play(file: BroughtFile): Promise<void> {
    await party.lobby.matchRequest({ action: "choose", gameId, options: {} });
    await party.lobby.matchRequest({ action: "attach", ...file });
    party.subscreen.value = null;
  }
  function Screen(): JSX.Element {
    // After a match, it opens on the latest draft.
    useEffect(() => {
      unopened = null;
    }, []);
    return (
      <Workshop
        userId={draftsOwner}
        library={library}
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
export function SubscreenButtons(props: SubscreenProps): JSX.Element | null {
  const text = activityText.lobby;
  const { party, gameId } = props;
  const { loadLesson, loadWorkshop, hasLibrary } = party.games.get(gameId);
  const [hasFailed, setHasFailed] = useState(false);
  const [isBrowsing, setIsBrowsing] = useState(false);
  if (loadLesson === undefined && loadWorkshop === undefined) return null;

  const stopBrowsing = (): void => setIsBrowsing(false);
  function enter(loading: Promise<Subscreen> | undefined): void {
    stopBrowsing();
    if (loading)
      inTime(loading).then(
        (subscreen) => party.openSubscreen(subscreen),
        () => setHasFailed(true),
      );
  }
  const edit = (startFrom: string | null): void =>
    enter(loadWorkshop?.().then((loaded) => workshopScreen(loaded, props, startFrom)));
  return (
    <div class="side-rooms">
      <Notice text={hasFailed ? describe("cannot-load") : null} />
      {loadLesson && (
        <Button
          icon="lesson"
          label={text.lesson}
          onClick={() => enter(loadLesson().then((loaded) => lessonScreen(loaded, party)))}
        />
      )}
      {loadWorkshop && <Button icon="edit" label={text.workshop} onClick={() => edit(null)} />}
      {hasLibrary && (
        <Button icon="lesson" label={activityText.library.title} onClick={() => setIsBrowsing(true)} />
      )}
      {isBrowsing && (
        <Fetched
          title={activityText.library.title}
          load={() => import("../library/dialog.tsx")}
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

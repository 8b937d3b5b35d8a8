import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameId } from "../../shared/games/contract.ts";
import type { Published } from "../../shared/library.ts";
import { usePowers } from "../moderation/use-powers.ts";
import type { Party } from "../session/party.ts";
import { activityText, playerName } from "../text.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/parts.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { libraryOf } from "./requests.ts";
import { LibraryRow } from "./row.tsx";
import { summariesOf } from "./summaries.ts";
import { libraryText as text } from "./text.ts";
import "./library.css";

const SHOWN = 50;
const SEARCH_FROM = 6;

interface LibraryProps {
  readonly party: Party;
  readonly gameId: GameId;
  /** Opens a file's text in the workshop. */
  readonly onEdit: (text: string) => void;
  readonly onClose: () => void;
}

/** What people here have published: for the host to play, for anyone to build on, and for its author or a moderator to remove. */
export function LibraryDialog({ party, gameId, onEdit, onClose }: LibraryProps): JSX.Element {
  const library = useMemo(() => libraryOf(party.lobby, gameId), [party, gameId]);
  const summaryOf = useMemo(() => summariesOf(library, party.games.get(gameId)), [library]);
  const [entries, setEntries] = useState<readonly Published[] | null>(null);
  const [search, setSearch] = useState("");
  const [doomed, setDoomed] = useState<Published | null>(null);
  const { refusal, run } = useAttempt();
  const { moderatesLibrary } = usePowers(party);
  const refresh = async (): Promise<void> => setEntries(await library.list());
  useEffect(() => run(refresh), [library]);

  async function play({ id }: Published): Promise<void> {
    await party.lobby.matchRequest({ action: "attach-published", id });
    onClose();
  }
  function answer(goAhead: boolean): void {
    if (goAhead && doomed) run(() => library.remove(doomed.id).finally(refresh));
    setDoomed(null);
  }
  const wanted = search.trim().toLowerCase();
  const found =
    entries?.filter(({ name, author }) => `${name} ${playerName(author)}`.toLowerCase().includes(wanted)) ??
    [];
  const noun = party.games.get(gameId).text.file?.noun ?? "";
  return (
    <>
      <Dialog title={activityText.library.title} onClose={onClose} isWide>
        <Notice text={refusal} />
        {entries === null && refusal === null && <p class="muted">{text.loading}</p>}
        {entries?.length === 0 && <p class="muted">{text.empty(noun)}</p>}
        {(entries?.length ?? 0) >= SEARCH_FROM && (
          <label class="field">
            {text.search}
            <input
              class="name"
              type="search"
              value={search}
              onInput={({ currentTarget }) => setSearch(currentTarget.value)}
            />
          </label>
        )}
        <ul class="library">
          {found.slice(0, SHOWN).map((entry) => (
            <LibraryRow
              key={entry.id}
              entry={entry}
              summaryOf={summaryOf}
              onPlay={party.isHost.value ? () => run(() => play(entry)) : null}
              onEdit={() => run(() => library.read(entry.id).then(onEdit))}
              onRemove={entry.author.id === party.userId || moderatesLibrary ? () => setDoomed(entry) : null}
            />
          ))}
        </ul>
        {found.length > SHOWN && <p class="muted">{text.more(found.length - SHOWN)}</p>}
      </Dialog>
      {doomed && <Confirm question={text.removal(doomed.name)} icon="trash" onAnswer={answer} />}
    </>
  );
}

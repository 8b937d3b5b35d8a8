import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardQuery } from "../../shared/records.ts";
import type { Party } from "../session/party.ts";
import { useOwnScope } from "../session/use-own-scope.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/parts.tsx";
import { LeaderboardPage } from "./leaderboard.tsx";
import { Switch } from "./parts.tsx";
import { StatsPage, type Subject } from "./stats.tsx";
import { recordsText as text } from "./text.ts";
import "./records.css";

const PAGES = [
  ["leaderboard", text.leaderboard],
  ["stats", text.stats],
] as const;

/** The records of the place where the player signed in. It opens on the game that the lobby has chosen. */
export function RecordsDialog({
  party,
  onClose,
}: {
  readonly party: Party;
  readonly onClose: () => void;
}): JSX.Element {
  const [query, setQuery] = useState<BoardQuery>({ gameId: party.night.peek().gameId });
  const [subject, setSubject] = useState<Subject | null>(null);
  const countsHere = useOwnScope(party)?.hasLobby ?? null;
  function showBoard(wanted: BoardQuery): void {
    setQuery(wanted);
    setSubject(null);
  }
  return (
    <Dialog title={text.title} onClose={onClose} isWide>
      <div class="records">
        <Switch
          label={text.title}
          value={subject ? "stats" : "leaderboard"}
          choices={PAGES}
          onChoose={(page) => setSubject(page === "stats" ? { id: party.userId, name: text.you } : null)}
        />
        <Notice text={countsHere === false ? text.elsewhere : null} />
        {subject ? (
          <StatsPage
            party={party}
            countsHere={countsHere === true}
            subject={subject}
            onSubject={setSubject}
            onBoard={showBoard}
          />
        ) : (
          <LeaderboardPage
            party={party}
            countsHere={countsHere === true}
            query={query}
            onQuery={setQuery}
            onSubject={setSubject}
          />
        )}
        <small class="muted">{text.smallPrint}</small>
      </div>
    </Dialog>
  );
}

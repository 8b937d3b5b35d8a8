import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FORMATS, rivalsPerTable, seatsOf, tableSizes } from "../../shared/game-night/formats.ts";
import { presentPlayers } from "../../shared/game-night/seating.ts";
import type { GameNight } from "../../shared/game-night/state.ts";
import { withLeadingGame } from "../../shared/game-night/voting.ts";
import type { GameManifest } from "../../shared/games/contract.ts";
import { ARENA_MINUTES } from "../../shared/tournament/arena.ts";
import { bracketOf, roundCountOf } from "../../shared/tournament/bracket.ts";
import type { Format } from "../../shared/tournament/state.ts";
import type { Party } from "../session/party.ts";
import { Choices } from "../ui/choices.tsx";
import { Button } from "../ui/parts.tsx";
import { text } from "./text.ts";
import "./choice.css";

const LENGTHS = [5, ARENA_MINUTES.usual, 20, 30];

interface Choice {
  readonly format: Format;
  readonly minutes: number;
}

/** What a start would make of these people. */
function hintOf(format: Format, game: GameManifest, night: GameNight, ids: readonly string[]): string {
  const { hints } = text;
  const [seats, rivals] = [seatsOf(game, night), rivalsPerTable(game, night)];
  const sizes = tableSizes(game, night, ids.length);
  if (format === "single" || (format === "tables" && sizes.length < 2))
    return ids.length > seats ? hints.someWatch(seats, ids.length - seats) : hints.allPlay;
  if (format === "tables") {
    const byes = sizes.reduce((left, size) => left - size, ids.length);
    return byes > 0 ? `${hints.tables(sizes.length)} ${hints.byes(byes)}` : hints.tables(sizes.length);
  }
  if (rivals === null) return hints.needsRivals;
  if (format === "arena") return hints.arena;
  return hints.knockout(roundCountOf({ tables: ids.length < rivals ? [] : bracketOf(ids, rivals) }));
}

/** How the next start seats people. Everyone sees it, and the host changes it. */
export function FormatChoice({ party }: { readonly party: Party }): JSX.Element {
  const night = party.night.value;
  // A choice shows at once, and gives way to the server's word when that comes.
  const [asked, setAsked] = useState<Choice | null>(null);
  const shown = asked ?? {
    format: night.format ?? "single",
    minutes: night.arenaMinutes ?? ARENA_MINUTES.usual,
  };
  const ids = presentPlayers(party.members.value).map(({ id }) => id);
  async function choose(change: Partial<Choice>): Promise<void> {
    const choice = { ...shown, ...change };
    setAsked(choice);
    await party.ask({ action: "format", ...choice });
    setAsked((latest) => (latest === choice ? null : latest));
  }
  const formats = FORMATS.map((format) => [
    format,
    { name: text.formats[format], hint: hintOf(format, party.game.value, night, ids) },
  ]);
  return (
    <div class="format-choice">
      <Choices
        name="moulin.format"
        label={text.format}
        choices={Object.fromEntries(formats)}
        chosen={shown.format}
        disabled={!party.isHost.value}
        onChoose={(format) => void choose({ format: format as Format })}
      />
      {shown.format === "arena" && (
        <Choices
          name="moulin.minutes"
          label={text.length}
          choices={Object.fromEntries(
            [...LENGTHS, shown.minutes].map((each) => [each, { name: text.minutes(each) }]),
          )}
          chosen={String(shown.minutes)}
          disabled={!party.isHost.value}
          onChoose={(minutes) => void choose({ minutes: Number(minutes) })}
        />
      )}
    </div>
  );
}

/** One more entry for the lobby's list of chosen options. */
export function FormatSummary({ party }: { readonly party: Party }): JSX.Element {
  const { format = "single", arenaMinutes = ARENA_MINUTES.usual } = party.night.value;
  return (
    <div>
      <dt>{text.format}</dt>
      <dd>
        {text.formats[format]}
        {format === "arena" && `, ${text.minutes(arenaMinutes)}`}
      </dd>
    </div>
  );
}

/** For a host who has chosen no format, when the next game has too few seats. */
export function TablesSuggestion({ party }: { readonly party: Party }): JSX.Element | null {
  const night = withLeadingGame(party.night.value, party.ownerId.value, party.games);
  const game = party.games.get(night.gameId);
  const people = presentPlayers(party.members.value).length;
  const tables = tableSizes(game, night, people).length;
  if (tables < 2) return null;
  async function start(): Promise<void> {
    if (await party.ask({ action: "format", format: "tables" })) await party.ask({ action: "start" });
  }
  return (
    <div class="tables-suggestion">
      <p>{text.wouldWatch(people - seatsOf(game, night))}</p>
      <Button
        look="button primary"
        icon="users"
        label={text.startTables(tables)}
        onClick={() => void start()}
      />
    </div>
  );
}

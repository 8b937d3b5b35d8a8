import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FormatSummary } from "../formats/controls.tsx";
import { SavedGame } from "../saves/saved-game.tsx";
import type { Party } from "../session/party.ts";
import { FileChoice } from "./file-choice.tsx";
import { OptionsButton, optionsInUse } from "./options.tsx";
import { SubscreenButtons } from "./subscreens.tsx";

/** The game that Start would play: what it is, how it is set, and the ways to all that belongs to it. */
export function NextGame({ party }: { readonly party: Party }): JSX.Element {
  const { gameId, options, votes, setAside, evening } = party.night.value;
  const { name, tagline } = party.games.get(party.nextGame.value).text;
  // Under a result, the votes lead to a game before the lobby has turned to it.
  const isChosen = party.nextGame.value === gameId;
  const mayTurn = party.isHost.value && !isChosen && !evening?.isOver;
  const pickedId = mayTurn && votes.find(({ id }) => id === party.userId)?.gameId;
  // A host who has picked a game from here wants its options, which the old result would hold back.
  useEffect(() => {
    if (pickedId) void party.ask({ action: "choose", gameId: pickedId, options: setAside?.[pickedId] ?? {} });
  }, [pickedId]);
  return (
    <section class="next-game stack" aria-label={name}>
      <p>
        <b>{name}</b> <small>{tagline}</small>
      </p>
      {isChosen && (
        <>
          <dl class="chosen-options">
            {optionsInUse(party, options).map(([option, { label, choices }]) => (
              <div key={option}>
                <dt>{label}</dt>
                <dd>{choices[options[option] ?? ""]?.name}</dd>
              </div>
            ))}
            <FormatSummary party={party} />
          </dl>
          <SavedGame key={gameId} party={party} />
          <div class="game-actions">
            <OptionsButton party={party} />
            <SubscreenButtons key={`subscreens ${gameId}`} party={party} gameId={gameId} />
            <FileChoice key={`file ${gameId}`} party={party} />
          </div>
        </>
      )}
    </section>
  );
}

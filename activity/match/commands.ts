import { useEffect, useState } from "preact/hooks";
import { isDailyLobby } from "../../shared/daily.ts";
import { isSolePlayer } from "../../shared/game-night/state.ts";
import { keepsSave } from "../../shared/games/contract.ts";
import { loadedEngine } from "../game/load.ts";
import type { Party } from "../session/party.ts";

export type DrasticCommand = "restart" | "stop";

/** What this player may do to the running match. A command that is not theirs to give is null. */
export interface MatchCommands {
  readonly isPaused: boolean;
  readonly isSolo: boolean;
  readonly stopsAllTables: boolean;
  /** This is the daily attempt that counts. */
  readonly isOnlyTry: boolean;
  readonly togglePause: (() => void) | null;
  /** None while a kit game runs, since any letter may be the game's own. */
  readonly pauseKey: "P" | undefined;
  readonly saveAndQuit: (() => void) | null;
  /** `isDeliberate`: the player went through a menu or a pause to get here, so it is no stray tap. */
  readonly restart: ((isDeliberate: boolean) => void) | null;
  readonly stop: ((isDeliberate: boolean) => void) | null;
  /** The command that waits for a yes or a no. */
  readonly confirmation: DrasticCommand | null;
  answerConfirmation(goAhead: boolean): void;
}

/** Someone who plays alone loses nothing by looking away: a dialog or a hidden page pauses their match. */
function useAutomaticPause(party: Party, isOn: boolean, isCovered: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    const pauseIfHidden = (): void => void (document.hidden && party.ask({ action: "pause" }));
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => document.removeEventListener("visibilitychange", pauseIfHidden);
  }, [party, isOn]);
  useEffect(() => {
    const { round } = party.night.peek();
    if (!isOn || !isCovered || round.phase !== "playing" || round.paused) return;
    void party.ask({ action: "pause" });
    return () => void party.ask({ action: "resume" });
  }, [party, isOn, isCovered]);
}

export function useMatchCommands(party: Party, isMenuOpen: boolean): MatchCommands {
  const { options, round, tournament } = party.night.value;
  const rules = loadedEngine(party.game.value)?.game.rules(options);
  const [confirmation, setConfirmation] = useState<DrasticCommand | null>(null);
  const isPlaying = round.phase === "playing";
  const isPaused = isPlaying && round.paused === true;
  const isSolo = isSolePlayer(round, party.userId);
  // A tournament's host has a say over all its tables, and none over one.
  const isHost = isPlaying && party.isHost.value && !tournament;
  // A daily run cannot be paused by choice or restarted, and is not given up without a second thought.
  const isDaily = isDailyLobby(party.lobby.metadata);
  const mayPause = !isDaily && rules !== undefined && rules.kind !== "turns";
  // Until the rules have come it may be real-time, and a turn-based match ignores a pause.
  useAutomaticPause(
    party,
    isSolo && !isDaily && rules?.kind !== "turns",
    isMenuOpen || confirmation !== null,
  );

  const stopsAllTables = tournament !== undefined && party.isHost.value;
  // The table on show may have finished while others play on.
  const isUnderWay = isPlaying || (stopsAllTables && !tournament.isOver);
  const give = (action: DrasticCommand, isDeliberate: boolean): void =>
    isDeliberate && isSolo && !isDaily && !stopsAllTables
      ? void party.ask({ action })
      : setConfirmation(action);
  async function saveAndQuit(): Promise<void> {
    if (await party.ask({ action: "save" })) await party.ask({ action: "stop" });
    else setConfirmation("stop");
  }
  return {
    isPaused,
    isSolo,
    stopsAllTables,
    isOnlyTry: party.match.value?.setup.daily?.isPractice === false,
    togglePause:
      (mayPause || isPaused) && (isHost || isSolo)
        ? () => void party.ask({ action: isPaused ? "resume" : "pause" })
        : null,
    pauseKey: isPaused || party.game.value.build === undefined ? "P" : undefined,
    saveAndQuit: rules && keepsSave(rules) && isSolo && !tournament ? () => void saveAndQuit() : null,
    restart: isHost && !isDaily ? (isDeliberate) => give("restart", isDeliberate) : null,
    stop: (isUnderWay && party.isHost.value) || isSolo ? (isDeliberate) => give("stop", isDeliberate) : null,
    confirmation: isUnderWay ? confirmation : null,
    answerConfirmation(goAhead: boolean): void {
      if (goAhead && confirmation !== null) void party.ask({ action: confirmation });
      setConfirmation(null);
    },
  };
}

import type { Point } from "moulin/game";
import { listenToKeyboard } from "moulin/game/stage";
import type { GameViewProps } from "moulin/game/ui";
import { DebugOverlay, device, useSurfaceFocus } from "moulin/game/ui";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { titleOf } from "../text/maps.ts";
import { arcadeText } from "../text/view.ts";
import { boothStyle } from "./booth.ts";
import { type ArcadeMatch, Controller } from "./controller.ts";
import { Announcements, Players, Watching } from "./hud.tsx";
import { KeyHints, TouchButtons } from "./key-pad.tsx";
import { useMapKeys } from "./keys.ts";
import { ArcadeScreen } from "./screen.tsx";
import "./booth.css";
import "./layouts.css";

export function ArcadeView({
  match,
  seats,
  covered,
  buttons,
  onFailure,
}: GameViewProps<ArcadeMatch>): JSX.Element {
  const { map } = match.world;
  const surface = useRef<HTMLElement>(null);
  const controller = useMemo(() => new Controller(match), [match]);
  const { own } = controller;
  const actors = useMemo(() => map.actors.filter((_, type) => own?.roles.includes(type)), [controller]);
  const keys = useMapKeys(actors, !covered, (held) => controller.hold(held));
  const booth = useMemo(boothStyle, []);
  const position = useMemo(
    () => (): Point | undefined => own && match.state.runs[own.run]?.actors[own.roles[0] ?? 0]?.[0],
    [controller],
  );
  useSurfaceFocus(surface, covered);
  useLayoutEffect(() => {
    if (covered) return;
    const life = new AbortController();
    const ignore = (): void => {};
    listenToKeyboard(
      { press: (way) => controller.press(way), hold: ignore, act: ignore, back: ignore },
      life.signal,
    );
    return () => life.abort();
  }, [controller, covered]);
  const hasThumbs = device.value === "touch" && own !== undefined;

  return (
    <section
      ref={surface}
      class="stage arcade"
      style={{ ...booth, "--shape": map.screen.width / map.screen.height }}
      tabIndex={-1}
      aria-label={arcadeText.stage}
      data-testid="stage"
      onPointerDown={({ pointerType }) => {
        if (pointerType === "touch") device.value = "touch";
      }}
    >
      <div class="stage-safe arcade-layout" data-thumbs={hasThumbs} inert={covered}>
        <div class="arcade-booth">
          <ArcadeScreen map={map} look={controller.look} onFailure={onFailure}>
            <Announcements controller={controller} />
          </ArcadeScreen>
        </div>
        <div class="arcade-side">
          <div class="stage-plate arcade-sign-board">
            <h2>{titleOf(map).name}</h2>
            <p>{titleOf(map).goal}</p>
          </div>
          <Watching controller={controller} seats={seats} />
          <Players controller={controller} seats={seats} />
          {!hasThumbs && own?.roles.length !== 0 && (
            <div class="stage-plate arcade-help">
              {own ? <KeyHints keys={keys} /> : arcadeText.spectating}
            </div>
          )}
          <div class="arcade-buttons">{buttons}</div>
        </div>
        {hasThumbs && <TouchButtons keys={keys} />}
        <DebugOverlay match={match} position={position} />
      </div>
    </section>
  );
}

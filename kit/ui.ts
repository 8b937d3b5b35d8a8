// `moulin/game/ui`: what a view is given, and the Activity's buttons, dialogs and sounds.
export { showOnCanvas } from "../activity/art/canvas.ts";
export { Icon, type IconName } from "../activity/art/icon.tsx";
export { KnightPortrait } from "../activity/art/knight-portrait.tsx";
export { PixelImage } from "../activity/art/pixel-image.tsx";
export { Export } from "../activity/downloads/export.tsx";
export type {
  FileSummary,
  GameClient,
  GameView,
  GameViewProps,
  PortraitProps,
  SeatLabel,
  WorkshopProps,
} from "../activity/game/view.ts";
export { Countdown } from "../activity/stage/countdown.tsx";
export { DebugOverlay } from "../activity/stage/debug-overlay.tsx";
export { FocusHint } from "../activity/stage/focus-hint.tsx";
export { FollowControl, Following } from "../activity/stage/follow-control.tsx";
export { device } from "../activity/stage/input/controls.ts";
export { mounted, useStage } from "../activity/stage/use-stage.ts";
export { useSurfaceFocus } from "../activity/stage/use-surface-focus.ts";
export { recall, remember } from "../activity/storage.ts";
export { Confirm, Dialog } from "../activity/ui/dialog.tsx";
export { FileEditor } from "../activity/ui/file-editor.tsx";
export { causeOf, explainProblem } from "../activity/ui/file-problems.ts";
export { Button, Mark, Notice, SoundButton } from "../activity/ui/parts.tsx";
export { describe } from "../activity/ui/problem.ts";
export { readUpload } from "../activity/ui/read-upload.ts";
export { isDialogOpen, isKey, useShortcut } from "../activity/ui/shortcut.ts";
export { playSound, type Sound, type Tune } from "../activity/ui/sound.ts";
export { UploadButton } from "../activity/ui/upload-button.tsx";
export { useAttempt } from "../activity/ui/use-attempt.ts";
export { useLatest } from "../activity/ui/use-latest.ts";
export type { Ghost } from "../shared/daily.ts";
export type { Published } from "../shared/library.ts";
export type { Moment } from "../shared/netcode/prediction.ts";
export type { ShownRealtime, ShownTurns } from "../shared/netcode/shown.ts";
export type { TurnChange } from "../shared/netcode/turn-client.ts";

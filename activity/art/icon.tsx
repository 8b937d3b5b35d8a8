import lesson from "pixelarticons/svg/book-open.svg?raw";
import check from "pixelarticons/svg/check.svg?raw";
import back from "pixelarticons/svg/chevron-left.svg?raw";
import next from "pixelarticons/svg/chevron-right.svg?raw";
import clock from "pixelarticons/svg/clock.svg?raw";
import close from "pixelarticons/svg/close.svg?raw";
import copy from "pixelarticons/svg/copy.svg?raw";
import crown from "pixelarticons/svg/crown.svg?raw";
import download from "pixelarticons/svg/download.svg?raw";
import eye from "pixelarticons/svg/eye.svg?raw";
import file from "pixelarticons/svg/file-text.svg?raw";
import flag from "pixelarticons/svg/flag.svg?raw";
import folder from "pixelarticons/svg/folder.svg?raw";
import wait from "pixelarticons/svg/hourglass.svg?raw";
import link from "pixelarticons/svg/link.svg?raw";
import leave from "pixelarticons/svg/logout.svg?raw";
import ping from "pixelarticons/svg/map-pin.svg?raw";
import menu from "pixelarticons/svg/menu.svg?raw";
import pause from "pixelarticons/svg/pause.svg?raw";
import edit from "pixelarticons/svg/pencil.svg?raw";
import play from "pixelarticons/svg/play.svg?raw";
import add from "pixelarticons/svg/plus.svg?raw";
import redo from "pixelarticons/svg/redo.svg?raw";
import reload from "pixelarticons/svg/reload.svg?raw";
import computer from "pixelarticons/svg/robot.svg?raw";
import save from "pixelarticons/svg/save.svg?raw";
import options from "pixelarticons/svg/sliders.svg?raw";
import stop from "pixelarticons/svg/stop.svg?raw";
import trash from "pixelarticons/svg/trash.svg?raw";
import trophy from "pixelarticons/svg/trophy.svg?raw";
import undo from "pixelarticons/svg/undo.svg?raw";
import upload from "pixelarticons/svg/upload.svg?raw";
import invite from "pixelarticons/svg/user-plus.svg?raw";
import users from "pixelarticons/svg/users.svg?raw";
import replay from "pixelarticons/svg/video.svg?raw";
import soundOn from "pixelarticons/svg/volume-3.svg?raw";
import soundOff from "pixelarticons/svg/volume-x.svg?raw";
import warning from "pixelarticons/svg/warning-diamond.svg?raw";
import type { JSX } from "preact";
import "./art.css";

const sources = {
  add,
  back,
  check,
  clock,
  close,
  computer,
  copy,
  crown,
  download,
  edit,
  eye,
  file,
  flag,
  folder,
  invite,
  leave,
  lesson,
  link,
  menu,
  next,
  options,
  pause,
  ping,
  play,
  redo,
  reload,
  replay,
  save,
  "sound-off": soundOff,
  "sound-on": soundOn,
  stop,
  trash,
  trophy,
  undo,
  upload,
  users,
  wait,
  warning,
};

export type IconName = keyof typeof sources;

interface IconProps {
  readonly name: IconName;
  /** In CSS pixels; sharpest at multiples of 12. */
  readonly size?: number;
}

/** Decorative, and in the colour of the text: the control around it carries the label. */
export function Icon({ name, size = 24 }: IconProps): JSX.Element {
  const paths = [...sources[name].matchAll(/ d="([^"]+)"/g)].map(([, path]) => path);
  return (
    <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">
      {paths.map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}

import attachment from "pixelarticons/svg/attachment.svg";
import check from "pixelarticons/svg/check.svg";
import chevron from "pixelarticons/svg/chevron-down.svg";
import previous from "pixelarticons/svg/chevron-left.svg";
import next from "pixelarticons/svg/chevron-right.svg";
import close from "pixelarticons/svg/close.svg";
import branch from "pixelarticons/svg/corner-down-right.svg";
import external from "pixelarticons/svg/external-link.svg";
import eye from "pixelarticons/svg/eye.svg";
import gamepad from "pixelarticons/svg/gamepad.svg";
import hash from "pixelarticons/svg/hash.svg";
import lock from "pixelarticons/svg/lock.svg";
import leave from "pixelarticons/svg/logout.svg";
import megaphone from "pixelarticons/svg/megaphone.svg";
import message from "pixelarticons/svg/message.svg";
import mic from "pixelarticons/svg/mic.svg";
import pip from "pixelarticons/svg/picture-in-picture.svg";
import rotate from "pixelarticons/svg/reload.svg";
import expand from "pixelarticons/svg/scale.svg";
import send from "pixelarticons/svg/send.svg";
import settings from "pixelarticons/svg/settings-cog.svg";
import phone from "pixelarticons/svg/smartphone.svg";
import alert from "pixelarticons/svg/square-alert.svg";
import hot from "pixelarticons/svg/thermometer.svg";
import trash from "pixelarticons/svg/trash.svg";
import addUser from "pixelarticons/svg/user-plus.svg";
import users from "pixelarticons/svg/users.svg";
import voice from "pixelarticons/svg/volume-2.svg";
import network from "pixelarticons/svg/wifi.svg";
import type { VNode } from "preact";
import { ACCOUNTS, type AccountKey, type Channel } from "../cast.ts";

const ICONS = {
  addUser,
  alert,
  attachment,
  branch,
  check,
  chevron,
  close,
  expand,
  external,
  eye,
  gamepad,
  hash,
  hot,
  leave,
  lock,
  megaphone,
  message,
  mic,
  network,
  next,
  phone,
  pip,
  previous,
  rotate,
  send,
  settings,
  trash,
  users,
  voice,
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return <span class="icon" aria-hidden="true" style={{ maskImage: `url("${ICONS[name]}")` }} />;
}

export function ChannelIcon({ channel }: { channel: Channel }): VNode {
  const byKind = {
    text: "hash",
    thread: "branch",
    announcement: "megaphone",
    voice: "voice",
    stage: "mic",
    dm: "message",
    group: "users",
  } as const;
  return <Icon name={channel.key === "council" ? "lock" : byKind[channel.kind]} />;
}

export function Avatar({ who, speaking = false }: { who: AccountKey; speaking?: boolean }): VNode {
  const { id, avatar } = ACCOUNTS[who];
  const path = avatar ? `avatars/${id}/${avatar}` : `embed/avatars/${(BigInt(id) >> 22n) % 6n}`;
  return <img class="avatar" data-speaking={speaking} src={`/sandbox/cdn/${path}.png`} alt="" />;
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  /** Drawn beside the icon where there is room. */
  readonly caption?: string;
  readonly pressed?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, caption, pressed, onClick }: ToolProps): VNode {
  return (
    <button
      type="button"
      class="tool"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
      {caption && <span class="caption">{caption}</span>}
    </button>
  );
}

import { activityText } from "../text.ts";

/** Copies a field's text, or at least selects it. Returns what to tell the player. */
export function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): string {
  field?.select();
  // The clipboard API is denied in Discord's frame, and absent on plain HTTP. This works in both.
  return document.execCommand("copy") ? activityText.invite.copied : activityText.invite.copyByHand;
}

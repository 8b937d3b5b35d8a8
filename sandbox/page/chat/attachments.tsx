import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { EncodedUpload } from "../../control-protocol.ts";
import type { CommandOption } from "../../discord/command-schema.ts";
import { Refusal } from "../../refusal.ts";
import { sandboxText as text } from "../../text.ts";
import { ATTACHMENT_SIZE_LIMIT } from "../../upload.ts";
import { Icon, Tool } from "../widgets.tsx";

/** Reads a file into the form in which it crosses the page's socket. */
export function encodeUpload(file: File): Promise<EncodedUpload> {
  const { name, size } = file;
  return new Promise((resolve, reject) => {
    if (size > ATTACHMENT_SIZE_LIMIT) throw new Refusal("file-too-large", name);
    const reader = new FileReader();
    reader.onload = () => resolve({ name, base64: String(reader.result).replace(/^[^,]*,?/, "") });
    reader.onerror = () => reject(new Refusal("file-unreadable", name));
    reader.readAsDataURL(file);
  });
}

interface AttachmentSlotProps {
  readonly option: CommandOption;
  readonly file: File | undefined;
  onChange(file: File | undefined): void;
}

/** Where the command being typed takes a file, which is picked or dropped. */
export function AttachmentSlot({ option, file, onChange }: AttachmentSlotProps): VNode {
  const picker = useRef<HTMLInputElement>(null);

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    onChange(event.dataTransfer?.files[0] ?? file);
  }

  return (
    <div class="attachment" data-filled={file !== undefined}>
      <button
        type="button"
        onClick={() => picker.current?.click()}
        onDragOver={(event) => event.preventDefault()}
        onDrop={onDrop}
      >
        <Icon name="attachment" />
        <strong>{file?.name ?? text.composer.attach}</strong>
        <small>{file ? text.composer.fileSize(file.size) : `${option.name}: ${option.description}`}</small>
      </button>
      {file && <Tool icon="close" label={text.composer.detach} onClick={() => onChange(undefined)} />}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          onChange(currentTarget.files?.[0] ?? file);
          // Or else picking the same file again would go unnoticed.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

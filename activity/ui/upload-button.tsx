import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./parts.tsx";

interface UploadProps {
  readonly label: string;
  readonly onPick: (file: File) => void;
}

export function UploadButton({ label, onPick }: UploadProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  function pick({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) onPick(file);
    // Or choosing the same file again, once it is mended, would go unnoticed.
    currentTarget.value = "";
  }
  return (
    <>
      <input ref={picker} type="file" hidden onChange={pick} />
      <Button icon="upload" label={label} onClick={() => picker.current?.click()} />
    </>
  );
}

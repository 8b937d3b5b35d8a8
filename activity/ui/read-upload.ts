import type { FileFormat, FileReport } from "../../shared/files/format.ts";
import { checkSize, textOf } from "../../shared/files/read.ts";

/** The text of a game's file, or the report that it cannot be one, or null if it cannot be read. */
export async function readUpload(format: FileFormat, file: File): Promise<string | FileReport | null> {
  const read = async (): Promise<string | FileReport> =>
    textOf(format, new Uint8Array(await file.arrayBuffer()));
  return checkSize(format, file.size) ?? read().catch(() => null);
}

import type { FileFormat, FileReport } from "../../shared/files/format.ts";
import { checkSize, decodeText } from "../../shared/files/read.ts";

export async function textOfFile(file: File): Promise<string> {
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/** The text of a game's file, or the report that it is too large to read, or null if it cannot be read. */
export async function readUpload(format: FileFormat, file: File): Promise<string | FileReport | null> {
  return checkSize(format, file.size) ?? textOfFile(file).catch(() => null);
}

// The only globals that shared code may use beyond the language: browsers and Node both have them.

declare function setTimeout(handler: () => void, delayMs: number): number;
declare function clearTimeout(timer: number | undefined): void;
declare function fetch(
  url: string,
  init: { method: string; headers: Record<string, string>; body?: string; signal: unknown },
): Promise<{ ok: boolean; status: number; json(): Promise<unknown> }>;

declare const AbortSignal: { timeout(delayMs: number): unknown };
declare class TextEncoder {
  encode(text: string): Uint8Array;
}
declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
declare const performance: { now(): number };
declare const console: { error(value: unknown): void };

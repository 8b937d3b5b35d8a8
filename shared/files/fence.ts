const FENCE = "```";

/** Takes off the fence of a Discord code block, and leaves every line at its number. */
export function unfenced(text: string): string {
  const block = text.trim();
  if (!block.startsWith(FENCE) || !block.slice(FENCE.length).endsWith(FENCE)) return text;
  const linesBefore = text.slice(0, text.indexOf(FENCE)).replace(/[^\n]/g, "");
  // A word right after the fence names a language.
  return linesBefore + block.slice(FENCE.length, -FENCE.length).replace(/^[a-z]+ *(?=\n)/, "");
}

const LONGEST_WORD = 64;

/** Letters added, dropped, changed or swapped with their neighbour. */
function editDistance(a: string, b: string): number {
  let earlier: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    const after = (cost: number | undefined): number => (cost ?? Infinity) + 1;
    for (let j = 1; j <= b.length; j++) {
      const changed = after(above[j - 1]) - (a[i - 1] === b[j - 1] ? 1 : 0);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? after(earlier[j - 2]) : Infinity;
      row.push(Math.min(after(above[j]), after(row[j - 1]), changed, swapped));
    }
    [earlier, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

/** The word that was probably meant, if one is close enough. */
export function nearest(word: string, among: readonly string[]): string | undefined {
  if (word === "" || word.length > LONGEST_WORD) return undefined;
  const typed = word.trim().toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.floor((typed.length + 1) / 3)) + 1;
  for (const candidate of among) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  const isPartOfTyped = (each: string): boolean => each.length > 1 && typed.endsWith(each.toLowerCase());
  return best ?? among.find((each) => isPartOfTyped(each) || (typed.length > 2 && each.startsWith(typed)));
}

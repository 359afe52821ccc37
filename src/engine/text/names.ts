const NAMES = `Mara Jonah Priya Tomas Wren Idris Noor Felix Bea Kofi Lena Otto Sana Hugo Yara Dev Cleo Rafa Uma Emil
  Gwen Vic Ada Quinn Milo Juno Pavel Tess Wade Ines Nico Freya Bram Kira Luca Opal Sol Hana Yusuf Dara`.split(/\s+/);

/** Names for figures whose players gave none, avoiding those in `taken`. */
export function freshNames(count: number, taken: readonly string[] = [], pool = NAMES): string[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  const names: string[] = [];
  for (let index = 0; names.length < count; index++) {
    const round = Math.floor(index / pool.length);
    const name = `${pool[index % pool.length]}${round > 0 ? ` ${round + 1}` : ''}`;
    if (!used.has(name.toLowerCase())) names.push(name);
  }
  return names;
}

/** Two characters for each name's token, different from the others': "Ma" for Mara, "P2" for Player 2. */
export function labelsFor(names: readonly string[]): Map<string, string> {
  const labels = new Map<string, string>();
  for (const [index, name] of names.entries()) {
    const [first = '?', ...rest] = name.match(/[\p{L}\p{N}]/gu) ?? [];
    const initials = (name.match(/(?<=\s)[\p{L}\p{N}]/gu) ?? []).reverse();
    const candidates = [...initials, ...rest].map((second) => first + second);
    labels.set(
      name,
      [...candidates, first].find((label) => ![...labels.values()].includes(label)) ?? first + (index + 1),
    );
  }
  return labels;
}

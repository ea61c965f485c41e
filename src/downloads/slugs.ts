/** Only ASCII letters, digits and hyphens: safe in a file's name, a link and a LaTeX key. */
export function slugOf(text: string): string {
  return (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/[^A-Za-z0-9]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 120) || 'x'
  );
}

/** A slug for each name, no two alike. A name that is its own slug keeps it, so that MAE+ cannot take the key of MAE. */
export function slugsOf(names: readonly string[]): Map<string, string> {
  const [slugs, next] = [new Map<string, string>(), uniqueSlugs()];
  for (const name of names.toSorted((a, b) => Number(slugOf(b) === b) - Number(slugOf(a) === a)))
    if (!slugs.has(name)) slugs.set(name, next(name));
  return slugs;
}

/** A function that gives a text's slug, numbered if it has given that one before. Case does not tell file names apart. */
export function uniqueSlugs(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    let slug = slugOf(text);
    for (let n = 2; taken.has(slug.toLowerCase()); n++) slug = `${slugOf(text)}-${n}`;
    taken.add(slug.toLowerCase());
    return slug;
  };
}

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

/** A function that joins its arguments' slugs with slashes, and numbers any that it has already given. */
export function uniqueSlugs(): (...parts: string[]) => string {
  const taken = new Set<string>();
  return (...parts) => {
    const wanted = parts.map(slugOf).join('/');
    let slug = wanted;
    for (let n = 2; taken.has(slug.toLowerCase()); n++) slug = `${wanted}-${n}`;
    taken.add(slug.toLowerCase());
    return slug;
  };
}

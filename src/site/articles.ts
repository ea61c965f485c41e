/** The study's pages, in reading order. */
import { basename } from 'node:path';
import type { MDXInstance } from 'astro';
import { currentSite } from './context.ts';

interface Frontmatter {
  title?: string;
  subtitle?: string;
  /** A shorter title, for the links between pages. */
  navigation?: string;
  order?: number;
  /** Added while compiling: "Figure 2" and the like, by id. */
  numbered: Record<string, string>;
}

export interface Article {
  slug: string;
  path: string;
  title: string;
  navigation: string;
  module: MDXInstance<Frontmatter>;
}

const modules = import.meta.glob<MDXInstance<Frontmatter>>('../../study/*.mdx', { eager: true });

/** index.mdx, then by `order`, then by name. */
export function articles(): Article[] {
  const rank = ({ slug, module }: Article): number =>
    slug === 'index' ? -Number.MAX_VALUE : (module.frontmatter.order ?? Number.MAX_VALUE);
  return Object.entries(modules)
    .map(([file, module]) => {
      const slug = basename(file, '.mdx');
      const title = module.frontmatter.title ?? (slug === 'index' ? currentSite().results.design.title : slug);
      const navigation = String(module.frontmatter.navigation ?? (slug === 'index' ? 'Overview' : title));
      return { slug, path: `${encodeURIComponent(slug)}.html`, title: String(title), navigation, module };
    })
    .sort((a, b) => Math.sign(rank(a) - rank(b)) || (a.slug < b.slug ? -1 : 1));
}

// @ts-check
// Ladder builds a site in a private copy of this package, with the study's pages under study/ (src/cli/stage.ts).
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import { defineConfig, passthroughImageService } from 'astro/config';
import rehypeCitation from 'rehype-citation';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { rehypeFormulas, remarkCitationKeys, remarkComponents } from './src/site/mdx-plugins.ts';

const study = fileURLToPath(new URL('study/', import.meta.url));
const bibliography = existsSync(`${study}references.bib`) ? 'references.bib' : undefined;

export default defineConfig({
  integrations: [
    mdx({
      remarkPlugins: [remarkMath, remarkComponents, [remarkCitationKeys, { bibliography: `${study}references.bib` }]],
      // MathML needs no fonts or style sheet, and screen readers can speak it.
      rehypePlugins: [
        [rehypeKatex, { output: 'mathml' }],
        rehypeFormulas,
        [rehypeCitation, { bibliography, path: study, linkCitations: true }],
      ],
    }),
  ],
  // Plain files and relative links, so that the site also opens straight from the disk.
  build: { format: 'preserve', inlineStylesheets: 'always' },
  image: { service: passthroughImageService() },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  cacheDir: './.astro/cache',
  vite: { cacheDir: './.astro/vite', ssr: { external: ['better-sqlite3'] } },
});

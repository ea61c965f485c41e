import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { program } from './machine.ts';

export const chromiumPath = program('chromium');

export function launch() {
  return chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-background-networking', '--disable-component-update'],
  });
}

/** Serves a folder on the loopback address, under `base` and nowhere else. */
export async function serve(folder, base) {
  const types = { '.html': 'text/html', '.svg': 'image/svg+xml' };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
    const file = join(folder, path.slice(base.length));
    if (!path.startsWith(base) || !existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': types[extname(file)] ?? 'application/octet-stream' })
      .end(readFileSync(file));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}${base}`, close: () => server.close() };
}

/** A built page's words, without its markup. */
export function textOf(file) {
  const entities = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", '#34': '"', '#38': '&' };
  return readFileSync(file, 'utf8')
    .replace(/<style>.*?<\/style>/gs, '')
    .replace(/<\/?(td|th|small|li|p|dt|dd|text)\b[^>]*>/g, ' ')
    .replace(/<[^>]+>/g, '')
    .replace(/&(\w+|#\d+);/g, (all, name) => entities[name] ?? all)
    .replace(/\s+/g, ' ');
}

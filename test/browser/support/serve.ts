import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** An isolated page gets a clock fine enough to time one frame. */
const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Contents by path, such as `{ '/index.html': '...' }`. A function is called at each request. */
export type Files = Record<string, string | Buffer | (() => Promise<string | Buffer>)>;

/** Serves a folder, or the given files, on a free loopback port. */
export async function serve(source: string | Files) {
  const read = async (path) => {
    if (typeof source === 'string') return readFile(join(source, path));
    const file = source[path];
    return typeof file === 'function' ? file() : file;
  };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = await read(path).catch(() => undefined);
    if (body === undefined) return response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
    response
      .writeHead(200, { ...ISOLATED, 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
      .end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { launchChrome, serve } from '../browser/support';

// The visits of one test file share a browser.
let browser;
afterAll(() => browser?.close());

/** Opens a page, hands it to `use`, and fails if it logs an error. */
export async function visit(url: string, use) {
  browser ??= await launchChrome();
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
  try {
    page.setDefaultTimeout(100_000);
    const failure = new Promise((_, fail) => {
      page.on('pageerror', fail);
      page.on('console', (message) => message.type() === 'error' && fail(new Error(message.text())));
    });
    return await Promise.race([failure, page.goto(url).then(() => use(page))]);
  } finally {
    await page.close();
  }
}

/** `visit` for a folder, or for files given by their paths. */
export async function visitFiles(files, use, path = '') {
  const server = await serve(files);
  return visit(server.url + path, use).finally(server.close);
}

/** Runs a development server for as long as `use` takes, and gives it the address that the server prints. */
export async function whileServing(folder: string, [program, ...args]: string[], use) {
  // In a process group of its own, so that npm and the server under it end together.
  const server = spawn(program, args, { cwd: folder, detached: true });
  const ended = once(server, 'exit');
  try {
    const url = await new Promise((resolve, reject) => {
      let printed = '';
      const read = (text) => {
        const [found] = /http:\/\/localhost:\d+\//.exec(stripVTControlCharacters((printed += text))) ?? [];
        if (found) resolve(found);
      };
      server.stdout.on('data', read);
      server.stderr.on('data', read);
      ended.then(() => reject(new Error(printed)), reject);
    });
    return await use(url);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
    await ended;
  }
}

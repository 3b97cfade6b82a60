// A real Chromium and a loopback server, for tests that need a browser.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, extname, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const executablePath = process.env.CHROMIUM || findOnPath(['chromium', 'chromium-browser', 'google-chrome']);

/** For `describe.skipIf`. Never true under CI=true, where a missing Chromium fails in `launchChromium`. */
export const skipChromium: boolean = executablePath === undefined && process.env.CI !== 'true';

/** Starts the headless Chromium that CHROMIUM names, or else the one on PATH. */
export async function launchChromium(): Promise<Browser> {
  if (executablePath === undefined) throw new Error('no Chromium on PATH; install it, or give its path in CHROMIUM');
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
}

export interface Site {
  /** `http://127.0.0.1:PORT/` */
  url: string;
  close(): Promise<void>;
}

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.wasm': 'application/wasm',
};

/** Serves files from memory on a free loopback port. Names have no leading slash, and `/` is `index.html`. */
export async function serve(
  files: Record<string, string | Uint8Array>,
  headers: Record<string, string> = {},
  { declaresCharset = true } = {},
): Promise<Site> {
  const server = createServer((request, response) => {
    const name = new URL(request.url ?? '/', 'http://127.0.0.1').pathname.slice(1) || 'index.html';
    if (!Object.hasOwn(files, name)) {
      response.writeHead(404).end();
      return;
    }
    const type = CONTENT_TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': declaresCharset ? type : type.split(';')[0], ...headers });
    response.end(files[name]);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

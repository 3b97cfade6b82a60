import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { WebSocketServer } from 'ws';
import { TICKS_PER_SECOND } from '../shared/protocol';
import { bundleClient } from './client-bundle';
import { admit, MAX_MESSAGE_BYTES, send } from './connection';
import type { Game } from './game';

const HOST = '127.0.0.1';
const CONTENT_TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

export interface RunningServer {
  url: string;
  close(): Promise<void>;
}

/** Serves the client, lets its sockets into the game, and keeps the game ticking. Port 0 takes any free one. */
export async function startServer(game: Game, port: number): Promise<RunningServer> {
  const files = await bundleClient();
  const http = createServer(({ url = '/' }, response) => {
    const [path] = url.split('?');
    const name = path === '/' ? '/index.html' : path;
    if (files.has(name)) response.writeHead(200, { 'Content-Type': CONTENT_TYPES[extname(name)] }).end(files.get(name));
    else response.writeHead(404).end();
  });
  await once(http.listen(port, HOST), 'listening');

  const sockets = new WebSocketServer({ server: http, maxPayload: MAX_MESSAGE_BYTES });
  sockets.on('connection', (socket) => admit(socket, game));
  const clock = setInterval(() => {
    const update = JSON.stringify(game.tick());
    for (const socket of sockets.clients) send(socket, update);
  }, 1000 / TICKS_PER_SECOND);

  return {
    url: `http://${HOST}:${(http.address() as AddressInfo).port}/`,
    async close() {
      clearInterval(clock);
      for (const socket of sockets.clients) socket.terminate();
      http.close().closeAllConnections();
      await once(http, 'close');
    },
  };
}

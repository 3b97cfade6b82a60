import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startServer, type RunningServer } from '../../../examples/voxel-server/server/server';
import { Block } from '../../../examples/voxel-server/shared/blocks';
import { decodeChunk, type Chunk, type Update, type Welcome } from '../../../examples/voxel-server/shared/protocol';
import { flatGame, GROUND } from './arena';

const MAIN = fileURLToPath(new URL('../../../examples/voxel-server/main.ts', import.meta.url));
const STAND_STILL = JSON.stringify({ type: 'move', x: 0, z: 0, rise: false });
const PATIENTLY = { timeout: 120_000 };

const game = flatGame(['zombie']);
let server: RunningServer;

beforeAll(async () => {
  server = await startServer(game, 0);
});
afterAll(() => server.close());

async function connect() {
  const socket = new WebSocket(server.url.replace('http', 'ws'));
  onTestFinished(() => socket.terminate());
  const chunks: Chunk[] = [];
  const messages: unknown[] = [];
  socket.on('message', (data: Buffer, isBinary) => {
    if (isBinary) chunks.push(decodeChunk(data));
    else messages.push(JSON.parse(data.toString()));
  });
  await vi.waitUntil(() => messages.length > 1, PATIENTLY);
  return { socket, chunks, welcome: messages.shift() as Welcome, updates: messages as Update[] };
}

it('sends a newcomer the world, and tells everybody of its edits', async () => {
  const [builder, watcher] = [await connect(), await connect()];
  expect(builder.welcome).toMatchObject({ size: [32, 16, 32], mobs: ['zombie'] });
  expect(builder.chunks.map(({ at }) => at.join())).toEqual(['0,0,0', '1,0,0', '0,0,1', '1,0,1']);
  expect([0, 1, 15].map((y) => builder.chunks[0].blocks[16 * y])).toEqual([Block.bedrock, Block.grass, Block.air]);

  builder.socket.send(JSON.stringify({ type: 'use', tool: 'brick', at: [20, GROUND + 1, 20] }));
  const seen = () => watcher.updates.flatMap(({ edits }) => edits).map((edit) => edit.slice(0, 4));
  await expect.poll(seen, PATIENTLY).toContainEqual([20, GROUND + 1, 20, Block.brick]);
});

const malformed = (message: string | Buffer) => ({ messages: [message], code: 1008, reason: 'malformed message' });

it.each([
  { fault: 'broken JSON', ...malformed('{"type":') },
  { fault: 'null', ...malformed('null') },
  { fault: 'binary data', ...malformed(Buffer.from(STAND_STILL)) },
  { fault: 'an unknown tool', ...malformed('{"type":"use","tool":"bedrock","at":[16,5,18]}') },
  { fault: 'a fractional voxel', ...malformed('{"type":"use","tool":"dig","at":[16.5,2,16]}') },
  { fault: 'an impossible speed', ...malformed('{"type":"move","x":1e999,"z":0,"rise":false}') },
  { fault: 'an oversized message', messages: [STAND_STILL.padEnd(257)], code: 1009, reason: '' },
  { fault: 'a flood', messages: Array(2000).fill(STAND_STILL), code: 1008, reason: 'too many messages' },
])('closes a connection that sends $fault, and no other', async ({ messages, code, reason }) => {
  const [bystander, offender] = [await connect(), await connect()];
  const closed = once(offender.socket, 'close');
  for (const message of messages) offender.socket.send(message);
  expect((await closed).map(String)).toEqual([String(code), reason]);

  bystander.updates.length = 0;
  const players = () => bystander.updates.at(-1)?.players.map(({ id }) => id);
  await expect.poll(players, PATIENTLY).toEqual([bystander.welcome.playerId]);
});

it('bears a burst, the longest message and a voxel far off the map', async () => {
  const { socket, updates } = await connect();
  for (let count = 0; count < 100; count++) socket.send(STAND_STILL.padEnd(256));
  socket.send('{"type":"use","tool":"dig","at":[1e300,-1e300,0]}');
  socket.send(JSON.stringify({ type: 'move', x: 1, z: 0, rise: false }));
  await expect.poll(() => updates.at(-1)!.players.at(-1)!.position[0], PATIENTLY).toBeGreaterThan(17);
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

it('serves the client and no other file', async () => {
  expect(await (await fetch(server.url)).text()).toContain('<canvas>');
  expect((await fetch(`${server.url}main.ts`)).status).toBe(404);
});

it('says in one line that its port is taken, or is no port', async () => {
  const start = (PORT: string) =>
    promisify(execFile)(process.execPath, ['--import', 'tsx', MAIN], { env: { ...process.env, PORT } });
  const { port } = new URL(server.url);
  await expect(start(port)).rejects.toMatchObject({
    code: 1,
    stderr: `voxel-server: port ${port} is already in use; set PORT to another\n`,
  });
  await expect(start('80a')).rejects.toMatchObject({
    stderr: expect.stringMatching(/^voxel-server: PORT is "80a"; .*\n$/),
  });
});

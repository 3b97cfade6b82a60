import { Game } from './server/game';
import { generateLandscape } from './server/landscape';
import { startServer } from './server/server';

const port = process.env.PORT || '8080';
try {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new RangeError(`PORT is "${port}"; expected a whole number from 0 to 65535`);
  }
  const server = await startServer(new Game(generateLandscape()), Number(port));
  console.log(`The voxel server is at ${server.url}`);
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  const cause = code === 'EADDRINUSE' ? `port ${port} is already in use; set PORT to another` : message;
  console.error(`voxel-server: ${cause}`);
  process.exit(1);
}

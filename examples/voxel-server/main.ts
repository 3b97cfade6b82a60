import { Game } from './server/game';
import { generateLandscape } from './server/landscape';
import { startServer } from './server/server';

const game = new Game(generateLandscape());
const server = await startServer(game, Number(process.env.PORT || 8080));
console.log(`The voxel server is at ${server.url}`);

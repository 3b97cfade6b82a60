import type { WebSocket } from 'ws';
import { encodeChunk } from '../shared/protocol';
import { parseCommand } from './commands';
import type { Game } from './game';

/** `ws` refuses a longer message before it buffers it, and closes the connection with code 1009. */
export const MAX_MESSAGE_BYTES = 256;
const MESSAGES_PER_SECOND = 60;
/** Messages that were held up arrive all at once, which is no fault of the sender. */
const BURST = 120;
const MAX_UNSENT_BYTES = 16 * 2 ** 20;
const POLICY_VIOLATION = 1008;

/** Makes a player of a socket, for as long as it behaves. Whatever it does wrong closes this socket alone. */
export function admit(socket: WebSocket, game: Game): void {
  const player = game.join();
  const isInTime = rateLimit();

  /** A client that breaks the rules may ignore the closing handshake too, so its player leaves at once. */
  function expel(reason?: string): void {
    if (game.players.includes(player)) game.leave(player);
    socket.close(POLICY_VIOLATION, reason);
  }

  socket.on('message', (data, isBinary) => {
    if (!isInTime()) return expel('too many messages');
    const command = isBinary ? undefined : parseCommand(data.toString());
    if (!command) return expel('malformed message');
    if (command.type === 'move') player.steer(command);
    else player.use = command;
  });
  socket.on('ping', () => isInTime() || expel('too many messages'));
  // An oversized or broken frame is reported here. Without a listener it would end the process.
  socket.on('error', () => expel());
  socket.on('close', () => expel());

  socket.send(JSON.stringify(game.welcome(player)));
  for (const chunk of game.world.chunks()) socket.send(encodeChunk(chunk));
}

/** Drops a client that has stopped reading, rather than hoard its updates. */
export function send(socket: WebSocket, message: string): void {
  if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
  else if (socket.readyState === socket.OPEN) socket.send(message);
}

/** A token bucket. Each call spends a token, and says whether there was one. */
function rateLimit(): () => boolean {
  let tokens = BURST;
  let last = performance.now();
  return () => {
    const now = performance.now();
    tokens = Math.min(BURST, tokens + ((now - last) / 1000) * MESSAGES_PER_SECOND) - 1;
    last = now;
    return tokens >= 0;
  };
}

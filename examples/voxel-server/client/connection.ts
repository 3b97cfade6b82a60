import type { Command } from '../shared/protocol';
import { report } from './notices';

/** The server speaks every tick, so this many seconds without a word are a fault. */
const SILENT_SECONDS = 3;

/** The socket to the server. It tells the player when that has closed, or has gone quiet. */
export class Connection {
  readonly #socket = new WebSocket(`ws://${location.host}/`);
  /** Counted rather than read off a clock, so that a page which was busy itself does not blame the server. */
  #silentSeconds = 0;

  constructor(onMessage: (data: ArrayBuffer | string) => void) {
    const watch = setInterval(() => {
      if (++this.#silentSeconds > SILENT_SECONDS) report('silence', 'The server is not answering. Waiting for it…');
    }, 1000);
    this.#socket.binaryType = 'arraybuffer';
    this.#socket.addEventListener('message', ({ data }) => {
      this.#silentSeconds = 0;
      report('silence');
      onMessage(data);
    });
    this.#socket.addEventListener('close', ({ reason }) => {
      clearInterval(watch);
      report('connection', `Disconnected: ${reason || 'the server is gone'}. Reload to join again.`);
    });
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  send(command: Command): void {
    if (this.isOpen) this.#socket.send(JSON.stringify(command));
  }
}

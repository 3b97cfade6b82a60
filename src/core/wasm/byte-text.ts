// Bytes as ASCII text that needs no escapes. Unlike base64 it spells a byte the same way wherever it stands, so a kernel
// gzips almost as small as its binary does. A byte is one digit in base 86, after `#` or `$` if it is one or two times 86 more.

const BASE = 86;
const ZERO = 0x28;
const NO_PREFIX = 0x22;
const BACKSLASH = 0x5c;

export function textOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => {
    const digit = ZERO + (byte % BASE);
    const prefix = byte < BASE ? [] : [NO_PREFIX + Math.floor(byte / BASE)];
    return String.fromCharCode(...prefix, digit < BACKSLASH ? digit : digit + 1);
  }).join('');
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < ZERO) bytes[length] = BASE * (code - NO_PREFIX);
    else bytes[length++] += code - ZERO - (code > BACKSLASH ? 1 : 0);
  }
  return bytes.subarray(0, length);
}

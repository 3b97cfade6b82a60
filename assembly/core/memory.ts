// Memory is handed out and never taken back: the garbage collector frees it all with the instance.

const WASM_PAGE_BITS = 16;
const MAX_WASM_PAGES: u64 = 32768;
export const CACHE_LINE: usize = 64;

/** Why `take` trapped. After a trap the instance is only fit to be dropped. */
export const enum Shortage {
  None,
  OverLimit,
  HostRefused,
}

let top: u64 = __heap_base;
let lastShortage = Shortage.None;

export function shortage(): Shortage {
  return lastShortage;
}

export function bytesTaken(): f64 {
  return <f64>top;
}

/** Zeroed memory that starts on a cache line. */
export function take(bytes: usize): usize {
  const start = (top + CACHE_LINE - 1) & ~(<u64>CACHE_LINE - 1);
  const pages = (start + bytes + (1 << WASM_PAGE_BITS) - 1) >> WASM_PAGE_BITS;
  const held = <u64>memory.size();
  if (pages > held) {
    // Growing is slow, so ask for somewhat more than is needed.
    const ample = min(pages + (pages >> 5) + 1, MAX_WASM_PAGES);
    if (pages > ample || (memory.grow(<i32>(ample - held)) < 0 && memory.grow(<i32>(pages - held)) < 0)) {
      lastShortage = pages > ample ? Shortage.OverLimit : Shortage.HostRefused;
      unreachable();
    }
  }
  top = start + bytes;
  return <usize>start;
}

/** A run of bytes that can grow. Growing moves it, so an address inside it is good only until then. */
@unmanaged
export class List {
  start: usize;
  bytes: usize;
  capacity: usize;

  @inline static create(): List {
    return changetype<List>(take(offsetof<List>()));
  }

  @inline get end(): usize {
    return this.start + this.bytes;
  }

  /** Adds room for a record at the end. It holds whatever was last there. */
  @inline add<Record>(): Record {
    this.resize(this.bytes + offsetof<Record>());
    return changetype<Record>(this.end - offsetof<Record>());
  }

  @inline resize(bytes: usize): void {
    if (bytes > this.capacity) this.grow(bytes);
    this.bytes = bytes;
  }

  private grow(bytes: usize): void {
    const capacity = max(max(bytes, this.capacity << 1), 256);
    const start = take(capacity);
    this.capacity = capacity;
    memory.copy(start, this.start, this.bytes);
    this.start = start;
  }
}

/** Starts an address on its way into the cache. Wasm has no instruction for that, so this copies a byte from it. */
export function fetch(address: usize): void {
  store<u8>(memory.data(1), load<u8>(address));
}

import { List } from '../../core/memory';

@unmanaged
class Entry {
  key: f32;
  item: i32;
}

/** A binary heap, lowest key first. The search's own needs SIMD, which the js engine's translation of this kernel lacks. */
@unmanaged
export class Queue extends List {
  /** The key of the item that was popped last. */
  key: f32;

  @inline get isEmpty(): bool {
    return this.bytes == 0;
  }

  push(key: f32, item: i32): void {
    let hole = <i32>(this.bytes / offsetof<Entry>());
    this.add<Entry>();
    for (; hole > 0 && key < this.entry((hole - 1) >> 1).key; hole = (hole - 1) >> 1) this.move((hole - 1) >> 1, hole);
    this.entry(hole).key = key;
    this.entry(hole).item = item;
  }

  pop(): i32 {
    const item = this.entry(0).item;
    this.key = this.entry(0).key;
    this.bytes -= offsetof<Entry>();
    const last = <i32>(this.bytes / offsetof<Entry>());
    const key = this.entry(last).key;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      child += i32(this.entry(child + 1).key < this.entry(child).key);
      if (key <= this.entry(child).key) break;
      this.move(child, hole);
      hole = child;
    }
    this.move(last, hole);
    return item;
  }

  @inline private entry(index: i32): Entry {
    return changetype<Entry>(this.start + index * offsetof<Entry>());
  }

  @inline private move(from: i32, to: i32): void {
    this.entry(to).key = this.entry(from).key;
    this.entry(to).item = this.entry(from).item;
  }
}

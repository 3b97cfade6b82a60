import type { Engine, Search, Task } from './engine';
import { AStar } from './a-star';
import { JsSearch } from './js-search';
import type { PlaceSpace } from './place-space';

/** Searches that have grown beyond this give their memory back instead of keeping it for the next one. */
const MAX_IDLE_BYTES = 2 ** 26;
const MAX_IDLE_SEARCHES = 2;

/** Shared by all js engines: a search's arrays do not depend on the map, and a new map then costs no allocation. */
const idle: AStar[] = [];

/** An A* to use until it is given back. */
export function borrowSearch(): AStar {
  return idle.pop() ?? new AStar();
}

export function returnSearch(star: AStar): void {
  star.begin(undefined);
  if (idle.length < MAX_IDLE_SEARCHES && star.growth.bytes <= MAX_IDLE_BYTES) idle.push(star);
}

/** The reference and the fallback. It reads the map live, so it has nothing to catch up with and nothing to prepare. */
export class JsEngine implements Engine {
  lastSearch: Search | undefined = undefined;

  constructor(private readonly spaceFor: (task: Task) => PlaceSpace) {}

  catchUp(): boolean {
    return true;
  }

  open(task: Task): Search {
    const star = borrowSearch();
    return (this.lastSearch = new JsSearch(star, this.spaceFor(task), task, returnSearch));
  }

  connects(): undefined {
    return undefined;
  }

  prepare(): number {
    return 1;
  }

  preparation(): undefined {
    return undefined;
  }

  adopt(): void {}
}

// A turn reads a chain of records, and in a large crowd each is a miss of the cache that the next must wait for. Wasm has
// no prefetch. But a processor overlaps loads that do not depend on one another, so these loops read one link of the
// chain for a whole batch of agents, then the next link, and the turns find it all in the cache.
import { cellAt } from '../ground/cells';
import { distanceOn, firstProbe, pageOf } from '../guides/pages';
import { Guide, NOWHERE, Page, Row, Stage } from '../records';
import { turns } from './turns';

export const BATCH = 32;
/** A smaller crowd stays in the cache. */
const MIN_AGENTS = 1024;
/** The places that are read for one agent, at most. */
const MAX_ARCS = 8;

/** A place that an agent will look at. */
@unmanaged
class Look {
  guide: Guide;
  place: i32;
  row: Row | null;
  page: Page | null;
}

const LOOKS = memory.data(BATCH * (1 + MAX_ARCS) * offsetof<Look>());
/** Takes a sum of all that was read, or the compiler would drop the loads. */
const SINK = memory.data(4);

export function prefetchTurns(first: i32): void {
  if (turns.length < MIN_AGENTS) return;
  let count = 0;
  for (let index = first; index < min(first + BATCH, turns.length); index++) {
    const agent = turns.at(index);
    if (agent.next == NOWHERE && agent.stage == Stage.Travelling) addLook(count++, agent.guide!, agent.place);
  }
  const agentCount = count;
  read(0, agentCount);
  for (let index = 0; index < agentCount; index++) {
    const row = lookAt(index).row;
    for (let arc = 0; row && arc < min(row.leavingCount, MAX_ARCS); arc++) {
      addLook(count++, lookAt(index).guide, row.leaving(arc).far);
    }
  }
  read(agentCount, count);
}

function read(from: i32, to: i32): void {
  let sum = 0;
  for (let index = from; index < to; index++) {
    const look = lookAt(index);
    look.row = cellAt(look.place).row;
    sum += look.guide.mask;
  }
  for (let index = from; index < to; index++) sum += firstProbe(lookAt(index).guide, lookAt(index).place);
  for (let index = from; index < to; index++) lookAt(index).page = pageOf(lookAt(index).guide, lookAt(index).place);
  // A null record is read as if it were one at the start of memory, which is harmless, and saves a branch.
  for (let index = from; index < to; index++) {
    const look = lookAt(index);
    const row = changetype<Row>(look.row);
    sum +=
      row.leavingCount + row.leaving(3).far + reinterpret<i32>(distanceOn(changetype<Page>(look.page), look.place));
  }
  store<i32>(SINK, sum);
}

function lookAt(index: i32): Look {
  return changetype<Look>(LOOKS + index * offsetof<Look>());
}

function addLook(index: i32, guide: Guide, place: i32): void {
  lookAt(index).guide = guide;
  lookAt(index).place = place;
}

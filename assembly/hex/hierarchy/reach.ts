// The shortest ways between two hexagons fill a parallelogram. One reaches the other directly if that is all open and
// holds no other node. Every cheapest path can be redrawn as a chain of such hops (a subgoal graph; Uras et al.).

import { addName } from '../../core/hierarchy/passages';
import { List } from '../../core/memory';
import { Hexagon, Kind, nameAt, qOfName, rOfName, stepQ, stepR, stepsBetween } from './snapshot';

/** Lists the names of the nodes that a hexagon reaches directly. */
export function findReached(from: u32, found: List): void {
  found.bytes = 0;
  for (let spine: u32 = 0; spine < 6; spine += 2) {
    followSpine(from, spine, spine + 1, found);
    followSpine(from, spine, (spine + 5) % 6, found);
  }
}

/** Steps in an even direction, and from each hexagon runs in an odd one. No run counts past the end of an earlier one. */
function followSpine(from: u32, spine: u32, across: u32, found: List): void {
  // Two calls share each spine and each first run. The one that turns up lists what lies on them.
  const ownsAxes = across == spine + 1;
  let hexagon = Hexagon.named(from);
  let q = qOfName(from);
  let r = rOfName(from);
  for (let limit = i32.MAX_VALUE; ;) {
    let run = 0;
    do run += load<u8>(hexagon.toward(across, run).runAt(across));
    while (run < limit && hexagon.toward(across, run).kind == Kind.Open);
    if (run < limit) {
      if (hexagon.toward(across, run).isNode && (ownsAxes || limit < i32.MAX_VALUE)) {
        addName(found, nameAt(q + run * stepQ(across), r + run * stepR(across)));
      }
      limit = run;
    }
    hexagon = hexagon.toward(spine);
    q += stepQ(spine);
    r += stepR(spine);
    if (hexagon.kind != Kind.Open || (limit == 1 && !ownsAxes)) break;
  }
  if (ownsAxes && hexagon.isNode) addName(found, nameAt(q, r));
}

let stepPrice: f64 = 0;

export function setHexHierarchyPrice(step: f64): void {
  stepPrice = step;
}

export function priceBetween(from: u32, to: u32): f64 {
  return <f64>stepsBetween(from, to) * stepPrice;
}

import type { Columns } from '../../core/map/columns';
import { solverOf } from '../../core/query/base-finder';
import type { Solver } from '../../core/query/solver';
import { setWasmModule } from '../../core/wasm/load';
import { finderKind } from '../../kinds';
import type { Setup } from '../messages';

/** A worker's own finder, on its own copy of the map. */
export interface Replica {
  readonly solver: Solver;
  apply(patch: object): void;
}

export function replicate({ kind: name, rules, kernel }: Setup, copy: object): Replica {
  if (kernel) setWasmModule(kernel);
  const kind = finderKind(name);
  const map = kind.map.restore(copy as Columns);
  return { solver: solverOf(kind.create(map, rules), 'a worker'), apply: (patch) => kind.map.apply(map, patch) };
}

import { CheapestTerrain } from '../engines/js/cheapest-terrain';
import { GridSpace } from '../engines/js/grid-space';
import { JsEngine } from '../engines/js/js-engine';
import { GridEncoding } from '../engines/wasm/grid-encoding';
import { WasmEngine } from '../engines/wasm/wasm-engine';
import type { GridMoves } from '../moves/grid-moves';
import type { Parts } from './kit';
import { probing } from './race';

export function gridParts(moves: GridMoves): Parts {
  let cheapest: CheapestTerrain | undefined;
  return {
    moves,
    pace: probing({ headStart: 1024, pocket: 64 }),
    js: new JsEngine((task) => new GridSpace(moves, task, (cheapest ??= new CheapestTerrain(moves)))),
    wasm: new WasmEngine(() => new GridEncoding(moves)),
  };
}

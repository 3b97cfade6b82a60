// Reads the extras of a block from the cost layers, as whole numbers. Where they have fractions, a search counts in
// finer units, and rounds each extra up by less than a millionth of a step.

import { wholeDiagonal, wholeStraight } from '../../cells/metric';
import { ExtraTable } from '../../core/layers/extras';
import { take } from '../../core/memory';
import { State } from '../../core/search/state';
import { placeAt, width } from '../map/cells';
import { Block, CELL, MAX_PRICE, QUAD, ROW, SHEET, unitsIn } from './blocks';
import { greatestWeight } from './ground';

/** With this many units in the cheapest step, rounding up adds less than 8.4e-7 to any. */
const FINE_STEP: f64 = 1.2e6;

export const enum Fit {
  Whole,
  Rounded,
  TooDear,
}

/** The sums of the layers on the 3×3 pages that a block overlaps, column by column as pages are; 0 between uses. */
const COLUMN: i32 = 24 * CELL;
const SUMS = memory.data(24 * COLUMN, 64);

/** How many binary places make a search's units fine enough. */
export function finePlaces(state: State): i32 {
  return 32 - clz(<i32>(FINE_STEP / (state.bound.leastWeight * wholeStraight)));
}

/** @param places the binary places that the search counts in */
export function readExtras(state: State, block: Block, places: i32): Fit {
  block.hasExtras = (state.isFiltered && addPages(state, block)) || places > 0;
  if (!block.hasExtras) return Fit.Whole;
  if (block.extras == 0) block.extras = take(SHEET);
  const unit = f32x4.splat(<f32>unitsIn(places));
  let fractions = i32x4.splat(0);
  let greatest = fractions;
  let from = SUMS + (block.left & 7) * COLUMN + (block.top & 7) * CELL;
  let at = 0;
  do {
    const exact = f32x4.mul(v128.load(from), unit);
    const rounded = f32x4.ceil(exact);
    const extras = i32x4.trunc_sat_f32x4_s(rounded);
    v128.store(block.extras + at, extras);
    fractions = v128.or(fractions, v128.xor(exact, rounded));
    greatest = i32x4.max_s(greatest, extras);
    from += (at += QUAD) % ROW != 0 ? QUAD : COLUMN - ROW + QUAD;
  } while (at < SHEET);
  memory.fill(SUMS, 0, 24 * COLUMN);
  const room = <f64>MAX_PRICE - <f64>(greatestWeight * wholeDiagonal) * unitsIn(places);
  if (room < 0 || v128.any_true(i32x4.gt_s(greatest, i32x4.splat(<i32>room)))) return Fit.TooDear;
  return v128.any_true(fractions) ? Fit.Rounded : Fit.Whole;
}

/** Returns whether any layer has a page there. */
function addPages(state: State, block: Block): bool {
  let isAny = false;
  for (let index = 0; index < 9; index++) {
    const x = (block.left & ~7) + 8 * (index / 3);
    const y = (block.top & ~7) + 8 * (index % 3);
    if (<u32>x >= <u32>width || y < 0) continue;
    for (let at = state.extras; at < state.extrasEnd; at += offsetof<ExtraTable>()) {
      const page = changetype<ExtraTable>(at).pageOf(placeAt(x, y));
      if (page == 0) continue;
      addPage(page, SUMS + 8 * ((index / 3) * COLUMN + (index % 3) * CELL));
      isAny = true;
    }
  }
  return isAny;
}

function addPage(page: usize, sums: usize): void {
  const end = sums + 8 * COLUMN;
  do {
    v128.store(sums, f32x4.add(v128.load(sums), v128.load(page)));
    v128.store(sums, f32x4.add(v128.load(sums, QUAD), v128.load(page, QUAD)), QUAD);
    page += 2 * QUAD;
  } while ((sums += COLUMN) < end);
}

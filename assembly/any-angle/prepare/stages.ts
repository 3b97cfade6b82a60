// Preparing scans every view. A map with few enough corners then gets hub labels, and any other gets landmarks.
import { bytesTaken } from '../../core/memory';
import { cornerCount, Turn } from '../corners';
import { clock, rowBytes, rowCount } from '../obstacles';
import { hasEdges, MAX_VIEW_STEPS, scanView, STEPS_PER_EXPANSION, viewSteps } from '../views';
import { beginLabelling, labelledShare, labelNext, step, Step } from './labelling';
import { clearLabels, MAX_LABELLED_CORNERS, setUpLabels } from './labels';
import { beginFloods, DISTANCES, floodedShare, floodNext, setUpLandmarks } from './landmarks';
import { clearListing, listedAt, listedCount, listRow, setUpListing } from './listing';
import { setUpMeetings } from './meeting';
import { setUpTrees } from './pruned-tree';
import { setUpSamples } from './samples';

/** Preparing gives up past this memory, and on ground so open that views average more steps than a search allows one. */
const MAX_BYTES: f64 = 512 * 1024 * 1024;
const SPARE_STEPS: f64 = 1024 * MAX_VIEW_STEPS;

export const enum Stage {
  Listing,
  Scanning,
  Labelling,
  Flooding,
  HasLabels,
  HasLandmarks,
  GivenUp,
}

let stage = Stage.Listing;
/** The edit clock when this preparation began. Any edit outdates it. */
let beganAt: u32 = 0;
/** The next row or turn, by the stage. */
let cursor: u32 = 0;
let stepsLeft: f64 = 0;
let share: f64 = 0;
/** The corners that there were when all views had been scanned, with number 0. */
let preparedCorners: u32 = 0;

export function setUpPreparing(): void {
  setUpListing();
  setUpLabels();
  setUpTrees();
  setUpSamples();
  setUpMeetings();
  setUpLandmarks();
}

export function preparedStage(): Stage {
  return beganAt == clock ? stage : Stage.Listing;
}

/** How many corners have a record. It is 0 unless a preparation is complete. */
export function recordedCorners(): u32 {
  return preparedStage() == Stage.HasLabels || preparedStage() == Stage.HasLandmarks ? preparedCorners - 1 : 0;
}

/** Makes room for another instance's preparation, whose records must follow. This one must have met no corner yet. */
export function beginAdopting(finalStage: Stage, records: u32): void {
  beganAt = clock;
  stage = finalStage;
  preparedCorners = records + 1;
  if (stage == Stage.HasLabels) clearLabels(preparedCorners);
  else beginFloods(preparedCorners);
}

/** Does about this many expansions' worth of preparing. Returns the share that is done, which is 1 only at the end. */
export function prepareCorners(work: i32): f64 {
  if (beganAt != clock) {
    beganAt = clock;
    stage = Stage.Listing;
    clearListing();
    cursor = 1;
    share = 0;
  }
  while (work > 0 && stage < Stage.HasLabels) {
    if (stage <= Stage.Scanning && bytesTaken() + <f64>cornerCount * DISTANCES > MAX_BYTES) stage = Stage.GivenUp;
    else if (stage == Stage.Listing) work -= listNext();
    else if (stage == Stage.Scanning) work -= scanNext();
    else if (stage == Stage.Labelling) work -= labelOn();
    else work -= floodOn();
    work--;
  }
  if (stage == Stage.Listing) share = (0.02 * cursor) / rowCount;
  else if (stage == Stage.Scanning) share = 0.02 + (0.09 * cursor) / (listedCount() + 1);
  else share = max(share, 0.2 + 0.79 * (stage == Stage.Labelling ? labelledShare() : floodedShare()));
  return stage < Stage.HasLabels ? share : 1;
}

function listNext(): i32 {
  const before = listedCount();
  listRow(cursor++);
  if (<i32>cursor == rowCount) {
    stage = Stage.Scanning;
    cursor = 0;
    stepsLeft = SPARE_STEPS;
  }
  return (rowBytes >> 6) + listedCount() - before;
}

function scanNext(): i32 {
  if (cursor == 2 * listedCount()) {
    preparedCorners = cornerCount;
    stage = cornerCount <= MAX_LABELLED_CORNERS ? Stage.Labelling : Stage.Flooding;
    if (stage == Stage.Labelling) beginLabelling();
    else beginFloods(preparedCorners);
    return cornerCount >> 3;
  }
  const turn = Turn.of(2 * listedAt(cursor >> 1) + (cursor & 1));
  const before = viewSteps;
  cursor++;
  if (!hasEdges(turn) && !scanView(turn, <i32>min(stepsLeft, 16 * MAX_VIEW_STEPS))) stage = Stage.GivenUp;
  stepsLeft += MAX_VIEW_STEPS - (viewSteps - before);
  return (viewSteps - before) / STEPS_PER_EXPANSION;
}

function labelOn(): i32 {
  const work = labelNext();
  if (step == Step.Done) stage = Stage.HasLabels;
  if (step == Step.TooLarge) {
    stage = Stage.Flooding;
    beginFloods(preparedCorners);
  }
  return work;
}

function floodOn(): i32 {
  const work = floodNext();
  if (work < 0) stage = Stage.HasLandmarks;
  return work;
}

// Builds the hub labels in rounds. Each samples trees from corners that are no hubs yet, and then makes hubs of the
// best corners until half of the sample is covered.
import { cornerCount } from '../corners';
import { addEntry, clearLabels, labelBytes, labelledCorners, sortLabel } from './labels';
import { listedAt, listedCount } from './listing';
import { beginTree, branchOf, clearTrees, growTree, isGrowing, leanInto, root } from './pruned-tree';
import { addCandidate, addNode, clearSamples, finishTree, takeBest, uncovered } from './samples';

/** A round samples this many nodes for each corner of the map. */
const SAMPLES_PER_CORNER: u32 = 5;
const MAX_LABEL_BYTES: usize = 128 << 20;
/** A prime above any count of corners, so that strides of it visit each once, and in a scattered order. */
const STRIDE: u64 = 1000003;

export const enum Step {
  Sampling,
  Choosing,
  Sorting,
  Done,
  TooLarge,
}

export let step = Step.Sampling;
let hubCount: u32 = 0;
let cursor: u32 = 0;
/** The corners that this round has passed, and the root of the tree that it is sampling. */
let passed: u32 = 0;
let sample: u32 = 0;
let roundEndsAt: u32 = 0;

export function beginLabelling(): void {
  clearLabels(cornerCount);
  clearTrees(cornerCount);
  hubCount = cursor = 0;
  beginRound();
}

/** Each doubling of the hubs takes about as long as the last. */
export function labelledShare(): f64 {
  return sqrt(sqrt(<f64>hubCount / <f64>(listedCount() + 1)));
}

function beginRound(): void {
  clearSamples(cornerCount);
  passed = sample = 0;
  step = hubCount < listedCount() ? Step.Sampling : Step.Sorting;
  if (step == Step.Sorting) cursor = 0;
}

/** Returns about how many expansions the step was worth. */
export function labelNext(): i32 {
  if (isGrowing()) {
    const corner = growTree();
    if (corner != 0) addToTree(corner);
    return 1;
  }
  if (labelBytes > MAX_LABEL_BYTES) step = Step.TooLarge;
  if (step == Step.Sampling) return sampleNext();
  if (step == Step.Choosing) return chooseNext();
  if (step != Step.Sorting) return 0;
  const entries = sortLabel(cursor);
  if (++cursor == 2 * labelledCorners) step = Step.Done;
  return entries >> 2;
}

function addToTree(corner: u32): void {
  const branch = branchOf(corner);
  if (step == Step.Sampling) {
    branch.node = addNode(corner, branchOf(branch.parent >> 1).node);
    return;
  }
  // The way to the hub runs back along the tree, which is the other turn at each corner.
  const entry = addEntry(branch.turn ^ 1);
  entry.length = branch.length;
  entry.lean = <f32>(1 / leanInto(branch));
  entry.hub = <u16>root;
  entry.next = branch.parent ^ 1;
}

function sampleNext(): i32 {
  const count = listedCount();
  const before = uncovered;
  if (sample != 0) finishTree(sample);
  sample = 0;
  if (passed < count && uncovered < SAMPLES_PER_CORNER * count) {
    const corner = listedAt(<u32>((STRIDE * cursor++) % count));
    passed++;
    if (branchOf(corner).isHub) return 0;
    beginTree(corner);
    sample = branchOf(corner).node = addNode(corner, 0);
    return 4;
  }
  for (let index: u32 = 0; index < count; index++) if (!branchOf(listedAt(index)).isHub) addCandidate(listedAt(index));
  // A round that has sampled every corner knows all, and is the last.
  roundEndsAt = passed < count ? before >> 1 : 0;
  step = Step.Choosing;
  return count >> 3;
}

function chooseNext(): i32 {
  const before = uncovered;
  if (before <= roundEndsAt) {
    beginRound();
    return cornerCount >> 8;
  }
  const hub = takeBest();
  if (hub != 0) {
    hubCount++;
    branchOf(hub).isHub = true;
    beginTree(hub);
  }
  return (before - uncovered) >> 3;
}

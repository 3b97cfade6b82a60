import { Agent } from '../records';

/** The number of the step that is under way, or else of the last. It starts well above the zeros of new records. */
export let now = 1024;

export function tick(): void {
  now++;
}

/** 29 bits that differ from step to step. Fixed ties would send agents round the same circle for ever. */
export function shuffled(agent: Agent, place: i32): u32 {
  let bits = <u32>(agent.id * 0x2c1b3c6d + place * 0x297a2d39 + now * 0x61c88647);
  bits = (bits ^ (bits >> 15)) * 0x5bd1e995;
  return ((bits ^ (bits >> 13)) * 0x2c1b3c6d) >> 3;
}

import type { Action, Outcome } from '../generated/bindings';

/** An address in the kernel's memory. The 2 GiB limit keeps it from reaching JavaScript as a negative number. */
export type Address = number;
/** A search in the kernel's memory. */
export type Handle = number;
/** The kernel's number for a place. */
export type PlaceNumber = number;
/** The export that carries a search on in one space: the kernel's A*, compiled for that space's moves. */
export type Driver = (search: Handle, action: Action, argument: number) => Outcome;

/** Thrown to leave a query to the original search. Its message is the result's `reason`. */
export class HandOver extends Error {}

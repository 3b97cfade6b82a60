// The package ships no types. heap.ts declares them, so that they are published with ours.
declare module 'heap' {
  const Heap: unknown;
  export default Heap;
}

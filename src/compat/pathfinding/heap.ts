// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./heap-package.d.ts" />
import HeapClass from 'heap';

type Compare<Item> = (a: Item, b: Item) => number;

/** A binary heap that gives its least item first. */
export interface Heap<Item> {
  push(item: Item): void;
  insert(item: Item): void;
  pop(): Item | undefined;
  peek(): Item | undefined;
  top(): Item | undefined;
  front(): Item | undefined;
  contains(item: Item): boolean;
  has(item: Item): boolean;
  /** Pops, then pushes. */
  replace(item: Item): Item;
  /** Pushes, then pops. */
  pushpop(item: Item): Item;
  heapify(): void;
  /** Moves an item whose key has changed. */
  updateItem(item: Item): void;
  clear(): void;
  empty(): boolean;
  size(): number;
  clone(): Heap<Item>;
  copy(): Heap<Item>;
  toArray(): Item[];
}

/** The class of the `heap` package. Its static methods treat a plain array as a heap. */
export const Heap = HeapClass as {
  new <Item>(compare?: Compare<Item>): Heap<Item>;
  push<Item>(array: Item[], item: Item, compare?: Compare<Item>): void;
  pop<Item>(array: Item[], compare?: Compare<Item>): Item | undefined;
  replace<Item>(array: Item[], item: Item, compare?: Compare<Item>): Item;
  pushpop<Item>(array: Item[], item: Item, compare?: Compare<Item>): Item;
  heapify<Item>(array: Item[], compare?: Compare<Item>): void;
  updateItem<Item>(array: Item[], item: Item, compare?: Compare<Item>): void;
  nlargest<Item>(array: Item[], count: number, compare?: Compare<Item>): Item[];
  nsmallest<Item>(array: Item[], count: number, compare?: Compare<Item>): Item[];
};

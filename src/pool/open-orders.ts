import type { Order } from './order';

/** The orders whose promises are not settled yet. It listens to each signal once, however many orders share it. */
export class OpenOrders {
  readonly #bySignal = new Map<AbortSignal | undefined, { orders: Set<Order>; abort(): void }>();

  constructor(private readonly onAbort: (orders: Order[], reason: unknown) => void) {}

  get isEmpty(): boolean {
    return this.#bySignal.size === 0;
  }

  all(): Order[] {
    return [...this.#bySignal.values()].flatMap(({ orders }) => [...orders]);
  }

  add(order: Order): void {
    const { signal } = order;
    if (this.#bySignal.get(signal)?.orders.add(order)) return;
    const orders = new Set([order]);
    const abort = (): void => this.onAbort([...orders], signal?.reason);
    signal?.addEventListener('abort', abort);
    this.#bySignal.set(signal, { orders, abort });
  }

  delete(order: Order): void {
    const { signal } = order;
    const group = this.#bySignal.get(signal);
    if (!group?.orders.delete(order) || group.orders.size > 0) return;
    signal?.removeEventListener('abort', group.abort);
    this.#bySignal.delete(signal);
  }
}

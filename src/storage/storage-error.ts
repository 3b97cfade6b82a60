/** Why `load` refused some bytes. */
export class StorageError extends Error {
  override readonly name = 'StorageError';

  /**
   * @param reason `'foreign'`: `save` did not write them. `'cut-short'`: their end is missing. `'altered'`: they were
   * changed after saving. `'newer'`: only a later release of wayvox can open them.
   */
  constructor(
    readonly reason: 'foreign' | 'cut-short' | 'altered' | 'newer',
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

export function altered(how: string, cause?: unknown): StorageError {
  return new StorageError('altered', `the saved data was altered: ${how}`, cause === undefined ? {} : { cause });
}

export function newer(unknown: string): StorageError {
  return new StorageError(
    'newer',
    `the saved data is from a newer format: it has ${unknown}; update wayvox to open it`,
  );
}

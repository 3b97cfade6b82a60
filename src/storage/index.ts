export { load, type LoadOptions } from './load';
export { save, type SaveOptions, type Storable } from './save';
export { StorageError } from './storage-error';

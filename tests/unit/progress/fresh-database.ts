import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { connectDatabase, STORES, type Database } from '../../../src/progress/store/database';

export function freshDatabase() {
  globalThis.indexedDB = new IDBFactory();
  return connectDatabase()();
}

/** Every record of every store, as [key, value], but for the count that is only a short cut. */
export async function dump(database: Database) {
  const stores = STORES.filter((name) => name !== 'counts').map(async (name) => {
    const [keys, values] = await Promise.all([database.getAllKeys(name), database.getAll(name)]);
    return [name, keys.map((key, index) => [key, values[index]])];
  });
  return Object.fromEntries(await Promise.all(stores));
}

// The browser's store: the entries of `src/page/journal.rs`, each under a number that only grows.

const ENTRIES = 'entries';

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** The number of the last entry that this tab has read. */
let lastRead = 0;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openStore() {
  const request = indexedDB.open('chess-tutor', 1);
  request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES, { autoIncrement: true });
  // Otherwise a browser that is short of room may clear the store unasked.
  navigator.storage?.persist?.().catch(() => {});
  return outcome(request);
}

/**
 * Does `work` in one transaction, and waits until that is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(entries: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    database ??= openStore();
    const transaction = (await database).transaction(ENTRIES, mode, { durability: 'strict' });
    const result = work(transaction.objectStore(ENTRIES));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result;
  } catch (error) {
    // A browser may close the connection of a tab that it has put to sleep.
    database = undefined;
    throw error;
  }
}

/**
 * The entries that have been added since the last call, by any tab.
 * @returns {Promise<string[]>}
 */
export async function newEntries() {
  const later = IDBKeyRange.lowerBound(lastRead, true);
  const [keys, values] = await transact('readonly', (entries) => [entries.getAllKeys(later), entries.getAll(later)]);
  lastRead = Number(keys.result.at(-1) ?? lastRead);
  return values.result.flat();
}

/** @param {string[]} added */
export function addEntries(added) {
  return transact('readwrite', (entries) => added.map((entry) => entries.add(entry)));
}

/**
 * Replaces all that this tab has read. What another tab has added meanwhile stays, and still comes after it.
 * @param {string[]} summary
 */
export function replaceEntries(summary) {
  const last = lastRead;
  return transact('readwrite', (entries) => {
    entries.delete(IDBKeyRange.upperBound(last));
    entries.put(summary, last);
  });
}

// Values that are too large for localStorage, such as books. They are kept in IndexedDB.

const STORE = "records";

let connection: Promise<IDBDatabase> | undefined;

function openDatabase(): Promise<IDBDatabase> {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("regence", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return connection;
}

/** Transactions run in the order of the calls. One fails if storage is full or forbidden. */
async function inTransaction<T>(makeRequest: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const transaction = (await openDatabase()).transaction(STORE, "readwrite");
  const request = makeRequest(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const prefixRange = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const records = {
  get: <T>(key: string) => inTransaction<T | undefined>((store) => store.get(key)),
  all: <T>(prefix: string) => inTransaction<T[]>((store) => store.getAll(prefixRange(prefix))),
  keys: (prefix: string) =>
    inTransaction((store) => store.getAllKeys(prefixRange(prefix))).then((keys) =>
      keys.map(String),
    ),
  remove: (key: string) => inTransaction((store) => store.delete(key)),
  removeAll: (prefix: string) => inTransaction((store) => store.delete(prefixRange(prefix))),

  put: (key: string, value: unknown) =>
    inTransaction((store) => {
      const request = store.put(value, key);
      store.transaction.commit(); // Commit now, since the page may be about to close.
      return request;
    }),

  /** Replaces the prefix `from` with `to` in every key that has it. */
  rename: (from: string, to: string) =>
    inTransaction((store) => {
      const request = store.openCursor(prefixRange(from));
      request.onsuccess = () => {
        const cursor = request.result;
        if (!cursor) return;
        store.put(cursor.value, to + String(cursor.key).slice(from.length));
        cursor.delete();
        cursor.continue();
      };
      return request;
    }),
};

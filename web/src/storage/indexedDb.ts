// Values that are too large for localStorage, such as books. They are kept in IndexedDB.

const STORE = "records";

let opening: Promise<IDBDatabase> | undefined;

function database(): Promise<IDBDatabase> {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("regence", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

/** Transactions run in the order of the calls. One fails if storage is full or forbidden. */
async function transact<T>(work: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const transaction = (await database()).transaction(STORE, "readwrite");
  const request = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const records = {
  get: <T>(key: string) => transact<T | undefined>((store) => store.get(key)),
  all: <T>(prefix: string) => transact<T[]>((store) => store.getAll(startingWith(prefix))),
  keys: (prefix: string) =>
    transact((store) => store.getAllKeys(startingWith(prefix))).then((keys) => keys.map(String)),
  remove: (key: string) => transact((store) => store.delete(key)),
  removeAll: (prefix: string) => transact((store) => store.delete(startingWith(prefix))),

  put: (key: string, value: unknown) =>
    transact((store) => {
      const request = store.put(value, key);
      store.transaction.commit(); // at once, since the page may be about to close
      return request;
    }),

  /** Gives another prefix to every key that has this one. */
  rename: (from: string, to: string) =>
    transact((store) => {
      const request = store.openCursor(startingWith(from));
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

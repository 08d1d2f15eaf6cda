import { createStore, delMany, entries, get, set, type UseStore } from 'idb-keyval';
import { FILES_DATABASE, VISITOR_DRAFT_MS } from './draft-store.ts';

// A visitor may not upload, so a chosen file waits in the browser. Its draft holds its id, and so decides who gets it.

interface WaitingFile {
  name: string;
  /** Safari stores no Blob in a private window. */
  bytes: ArrayBuffer;
  savedAt: number;
}

/** Opens the database for one use, since a logout cannot delete it while it is open. */
const files: UseStore = (mode, act) =>
  createStore(FILES_DATABASE, 'files')(mode, (store) => {
    store.transaction.db.close();
    return act(store);
  });

export async function keepFile(id: string, file: File): Promise<void> {
  const waiting: WaitingFile = { name: file.name, bytes: await file.arrayBuffer(), savedAt: Date.now() };
  await set(id, waiting, files);
}

export async function readKeptFile(id: string): Promise<File | undefined> {
  const waiting = await get<WaitingFile>(id, files);
  return waiting && new File([waiting.bytes], waiting.name);
}

/** Drops this file, and any that has outlived its draft. It never rejects. */
export async function dropKeptFiles(id?: string): Promise<void> {
  try {
    const all = await entries<string, WaitingFile>(files);
    const spent = all.filter(([key, { savedAt }]) => key === id || Date.now() - savedAt > VISITOR_DRAFT_MS);
    await delMany(
      spent.map(([key]) => key),
      files,
    );
  } catch {
    // Blocked storage holds no file.
  }
}

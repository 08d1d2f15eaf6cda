import { createStore, delMany, get, keys, set, type UseStore } from 'idb-keyval';
import { allDrafts, FILES_DATABASE } from './draft-store.ts';

// A visitor may not upload, and the server drops an unused upload long before a draft expires. So a chosen file waits
// in the browser. Its draft holds its id, and so decides who gets the file and how long it is kept.

interface WaitingFile {
  name: string;
  /** Safari stores no Blob in a private window. */
  bytes: ArrayBuffer;
}

/** Opens the database for one use, since a logout cannot delete it while it is open. */
const files: UseStore = (mode, act) =>
  createStore(FILES_DATABASE, 'files')(mode, (store) => {
    store.transaction.db.close();
    return act(store);
  });

export async function keepFile(id: string, file: File): Promise<void> {
  const waiting: WaitingFile = { name: file.name, bytes: await file.arrayBuffer() };
  await set(id, waiting, files);
}

export async function readKeptFile(id: string): Promise<File | undefined> {
  const waiting = await get<WaitingFile>(id, files);
  return waiting && new File([waiting.bytes], waiting.name);
}

/** Drops the files that no draft names. It never rejects. */
export async function dropUnusedFiles(): Promise<void> {
  try {
    const ids = await keys<string>(files);
    const drafts = JSON.stringify(allDrafts());
    const unused = ids.filter((id) => !drafts.includes(id));
    await delMany(unused, files);
  } catch {
    // Blocked storage holds no file.
  }
}

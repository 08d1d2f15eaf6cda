import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { MINUTE } from '@filmhold/service-kit/time';
import { damagedFile, tooManyPixels } from '../../receiving/refusals.ts';
import { type Conversion, convertHeic } from './convert-heic.ts';

/**
 * The decoder is WebAssembly, which blocks its thread and never gives memory back. So each picture gets a thread of its
 * own, which runs this same module. Resolves to the path of the PNG.
 */
export async function heicToPng(from: string): Promise<string> {
  const heic: Conversion = { from, to: `${from}.png` };
  // The decoder prints its complaints, which would break the log's format.
  const worker = new Worker(new URL(import.meta.url), { workerData: { heic }, stdout: true, stderr: true });
  try {
    const [outcome] = await once(worker, 'message', { signal: AbortSignal.timeout(2 * MINUTE) });
    if (outcome === 'too many pixels') throw tooManyPixels();
    if (outcome === 'damaged') throw damagedFile();
    return heic.to;
  } catch (error) {
    throw error instanceof Error && error.name === 'AbortError' ? damagedFile() : error;
  } finally {
    await worker.terminate();
  }
}

if (!isMainThread && workerData?.heic) parentPort?.postMessage(await convertHeic(workerData.heic));

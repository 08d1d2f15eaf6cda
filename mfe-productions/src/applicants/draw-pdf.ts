import { getDocument, GlobalWorkerOptions } from 'pdfjs-dist/legacy/build/pdf.mjs';
// oxlint-disable-next-line import/default -- Vite's `?url` gives the file's address.
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

/** Sharp enough to pinch into on a phone. */
const LONGEST_SIDE = 1800;

GlobalWorkerOptions.workerSrc = workerUrl;

export async function drawPdf(
  url: string,
  maxPages: number,
  signal: AbortSignal,
  onPage: (canvas: HTMLCanvasElement, page: number, total: number) => void,
): Promise<void> {
  // The Content-Security-Policy allows no WebAssembly.
  const loading = getDocument({ url, useWasm: false });
  try {
    const pdf = await loading.promise;
    for (let number = 1; number <= Math.min(pdf.numPages, maxPages); number++) {
      const page = await pdf.getPage(number);
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: LONGEST_SIDE / Math.max(width, height) });
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      });
      await page.render({ canvas, viewport }).promise;
      signal.throwIfAborted();
      onPage(canvas, number, pdf.numPages);
    }
  } finally {
    await loading.destroy();
  }
}

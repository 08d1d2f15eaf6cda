import { getDocument, GlobalWorkerOptions, version } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { PDF_WORKER, pdfjsFolder } from './pdfjs-paths.ts';

/** This size stays sharp when the reader zooms in on a phone. */
const LONGEST_SIDE = 1800;

const files = import.meta.env.BASE_URL + pdfjsFolder(version);
GlobalWorkerOptions.workerSrc = files + PDF_WORKER;

const OPTIONS = {
  // The Content-Security-Policy allows no WebAssembly. `wasm/` also has the image decoders as plain scripts.
  useWasm: false,
  wasmUrl: `${files}wasm/`,
  // The page fetches fonts and character maps for the worker, which may only load scripts.
  useWorkerFetch: false,
  standardFontDataUrl: `${files}standard_fonts/`,
  cMapUrl: `${files}cmaps/`,
};

export async function drawPdf(
  url: string,
  maxPages: number,
  signal: AbortSignal,
  onPage: (canvas: HTMLCanvasElement, page: number, total: number) => void,
): Promise<void> {
  const loading = getDocument({ url, ...OPTIONS });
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

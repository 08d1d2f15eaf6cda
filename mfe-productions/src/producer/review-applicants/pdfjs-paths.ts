/** Where the remote serves PDF.js's own files. Browsers keep them for good, so the folder is named for the version. */
export const pdfjsFolder = (version: string): string => `assets/pdfjs-${version}/`;

export const PDF_WORKER = 'legacy/build/pdf.worker.min.mjs';

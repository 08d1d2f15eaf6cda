import { fileTypeFromBuffer } from 'file-type';
import { damagedFile, passwordProtected } from '../receiving/refusals.ts';
import { isCompleteCompoundFile, isCompletePdf, isCompleteRtf, isCompleteZip } from './is-complete.ts';

const TAKEN_AS_DETECTED = new Set(['docx', 'odt', 'jpg', 'png']);
const WORD_STREAM = Buffer.from('WordDocument', 'utf16le');
const ENCRYPTED_OFFICE_STREAM = Buffer.from('EncryptedPackage', 'utf16le');
const MARKUP = /^\s*<(?:!doctype|!--|\?xml|html|head|body|script|svg)/i;
const BINARY = /(?![\t-\r])(?=\p{ASCII})\p{Cc}/u;
const TEXT_SAMPLE_BYTES = 64 * 1024;

/** In UTF-8, in UTF-16 with its mark, or in one of the old 8-bit encodings. */
function isPlainText(bytes: Buffer): boolean {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes.subarray(0, TEXT_SAMPLE_BYTES));
  return !BINARY.test(text) && !MARKUP.test(text);
}

/**
 * Goes by the names in the archive, which a password leaves readable. They do not tell a document with a table from a
 * Numbers spreadsheet, so that is taken too.
 */
function isPagesArchive(bytes: Buffer): boolean {
  const hasAny = (...names: string[]): boolean => names.some((name) => bytes.includes(name));
  if (hasAny('Index/Slide', 'Index/MasterSlide')) return false;
  if (hasAny('Index/Document.iwa', '.pages/Index.zip')) return true;
  // Pages before 2013 wrote XML.
  return hasAny('index.xml') && hasAny('QuickLook/', 'buildVersionHistory.plist');
}

function requireComplete(isComplete: boolean, type: string): string {
  if (!isComplete) throw damagedFile();
  return type;
}

/** Detects the media type from the content. Resolves to nothing for another kind, and refuses a cut-off file. */
export async function resumeTypeOf(bytes: Buffer): Promise<string | undefined> {
  const head = bytes.toString('latin1', 0, 1024);
  // Readers allow a few stray bytes before a PDF's header.
  if (/^[^\w<]*%PDF-/.test(head)) return requireComplete(isCompletePdf(bytes), 'application/pdf');
  if (head.startsWith('{\\rtf')) return requireComplete(isCompleteRtf(bytes), 'application/rtf');
  // Before the signatures, since a text may well begin with "BM" or "GIF".
  if (isPlainText(bytes)) return 'text/plain';
  const isZip = head.startsWith('PK\x03\x04');
  if (isZip && !isCompleteZip(bytes)) throw damagedFile();

  const { ext = '', mime = '' } = (await fileTypeFromBuffer(bytes).catch(() => undefined)) ?? {};
  if (TAKEN_AS_DETECTED.has(ext)) return mime;
  if (ext === 'apng') return 'image/png';
  if (isZip && isPagesArchive(bytes)) return 'application/vnd.apple.pages';
  // A password hides even whether an Office file is a document, a spreadsheet or a presentation.
  if (ext === 'cfb' && bytes.includes(ENCRYPTED_OFFICE_STREAM)) throw passwordProtected();
  if (ext === 'cfb' && !isCompleteCompoundFile(bytes)) throw damagedFile();
  return ext === 'cfb' && bytes.includes(WORD_STREAM) ? 'application/msword' : undefined;
}

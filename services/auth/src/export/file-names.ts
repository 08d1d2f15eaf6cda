import { extname } from 'node:path/posix';

const UNSAFE = /[\p{Cc}\p{Bidi_Control}/\\:*?"<>|]/gu;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** File systems allow 255 bytes. The rest is room for a suffix such as " (2)". */
const MAX_BYTES = 240;

function sanitizeAndSplit(given: string): { stem: string; extension: string } {
  const name = given.replace(UNSAFE, '_').replace(/^[.\s]+|[.\s]+$/g, '') || 'fil';
  const extension = extname(name).length <= 10 ? extname(name) : '';
  const characters = Array.from(name.slice(0, name.length - extension.length));
  while (Buffer.byteLength(characters.join('') + extension) > MAX_BYTES) characters.pop();
  return { stem: (RESERVED_ON_WINDOWS.test(name) ? '_' : '') + characters.join(''), extension };
}

/** Makes file names that are valid on any system, cannot leave their folder, and do not collide. */
export function createFileNamer(): (given: string) => string {
  const taken = new Set<string>();
  return (given) => {
    const { stem, extension } = sanitizeAndSplit(given);
    let name = stem + extension;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number})${extension}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

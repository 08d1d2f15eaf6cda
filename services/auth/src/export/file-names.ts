import { extname } from 'node:path/posix';

const UNSAFE = /[\p{Cc}\p{Bidi_Control}/\\:*?"<>|]/gu;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** File systems allow 255, and a number may be added. */
const MAX_BYTES = 240;

function split(given: string): { stem: string; extension: string } {
  const name = given.replace(UNSAFE, '_').replace(/^[.\s]+|[.\s]+$/g, '') || 'fil';
  const extension = extname(name).length <= 10 ? extname(name) : '';
  const letters = Array.from(name.slice(0, name.length - extension.length));
  while (Buffer.byteLength(letters.join('') + extension) > MAX_BYTES) letters.pop();
  return { stem: (RESERVED_ON_WINDOWS.test(name) ? '_' : '') + letters.join(''), extension };
}

/** Gives each file a name that unpacks on any system, inside its folder, and over no other. */
export function createFileNamer(): (given: string) => string {
  const taken = new Set<string>();
  return (given) => {
    const { stem, extension } = split(given);
    let name = stem + extension;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number})${extension}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

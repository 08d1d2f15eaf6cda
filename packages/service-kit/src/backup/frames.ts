/** Two 32-bit lengths, a JSON head and a binary body. A backup is a row of these. */
export interface Frame {
  head: unknown;
  body: Buffer;
}

/** The backup cannot be used. The message is for the operator. */
export class BadBackup extends Error {}

const LENGTHS = 8;
/** Above any document or uploaded file, so a larger length means a damaged file. */
const MAX_FRAME_BYTES = 64 * 1024 * 1024;

export const cutOff = (): BadBackup => new BadBackup('The backup is cut off.');
export const damaged = (): BadBackup => new BadBackup('The backup is damaged.');

export function encodeFrame({ head, body }: Frame): Buffer {
  const json = Buffer.from(JSON.stringify(head));
  const lengths = Buffer.alloc(LENGTHS);
  lengths.writeUInt32BE(json.length, 0);
  lengths.writeUInt32BE(body.length, 4);
  return Buffer.concat([lengths, json, body]);
}

function parseHead(json: Buffer): unknown {
  try {
    return JSON.parse(json.toString());
  } catch {
    throw damaged();
  }
}

export async function* decodeFrames(bytes: AsyncIterable<Buffer>): AsyncGenerator<Frame, void> {
  let chunks: Buffer[] = [];
  let held = 0;
  let needed = LENGTHS;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) continue;
    let rest = Buffer.concat(chunks);
    for (needed = LENGTHS; rest.length >= needed; needed = LENGTHS) {
      const bodyStart = LENGTHS + rest.readUInt32BE(0);
      needed = bodyStart + rest.readUInt32BE(4);
      if (needed > MAX_FRAME_BYTES) throw damaged();
      if (rest.length < needed) break;
      yield { head: parseHead(rest.subarray(LENGTHS, bodyStart)), body: rest.subarray(bodyStart, needed) };
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    held = rest.length;
  }
  if (held > 0) throw cutOff();
}

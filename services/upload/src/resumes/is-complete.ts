/** A PDF may hold several end marks, and padding after the last. An object after the last means that it was cut off. */
export function isCompletePdf(bytes: Buffer): boolean {
  return bytes.lastIndexOf('%%EOF') > bytes.lastIndexOf(' 0 obj');
}

export function isCompleteZip(bytes: Buffer): boolean {
  const directoryEnd = bytes.lastIndexOf('PK\x05\x06');
  const following = bytes.length - directoryEnd;
  return directoryEnd >= 0 && following >= 22 && following <= 22 + 0xffff;
}

/** An RTF document is one group in braces. */
export function isCompleteRtf(bytes: Buffer): boolean {
  const [backslash, open, close] = Buffer.from('\\{}');
  let depth = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === backslash) at++;
    else if (bytes[at] === open) depth++;
    else if (bytes[at] === close && --depth === 0) return true;
  }
  return false;
}

const HEADER = { bytes: 512, sectorShift: 30, tableCount: 44, tables: 76, maxTables: 109 };

/** A .doc is a compound file. Its allocation tables must be there, and so must each sector that they call used. */
export function isCompleteCompoundFile(bytes: Buffer): boolean {
  if (bytes.length < HEADER.bytes) return false;
  const sectorBytes = bytes.readUInt16LE(HEADER.sectorShift) === 12 ? 4096 : 512;
  const entries = sectorBytes / 4;
  const sectorCount = Math.ceil(bytes.length / sectorBytes) - 1;
  const tableCount = Math.min(bytes.readUInt32LE(HEADER.tableCount), HEADER.maxTables);

  for (let table = 0; table < tableCount; table++) {
    const start = (bytes.readUInt32LE(HEADER.tables + table * 4) + 1) * sectorBytes;
    if (start + sectorBytes > bytes.length) return false;
    const firstAbsent = sectorCount - table * entries;
    if (firstAbsent >= 0 && firstAbsent < entries) {
      // Some writers pad the table with zeros or end marks, so only an entry that points to a next sector counts.
      const next = bytes.readInt32LE(start + firstAbsent * 4);
      if (next > 0) return false;
    }
  }
  return true;
}

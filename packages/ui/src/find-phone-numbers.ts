// Not libphonenumber: it takes 24-03-2027 and 2019-2023 for Danish numbers, and its tables weigh 83 kB.
// Eight Danish digits are tried first, so that a second number beside the first is not swallowed.
const danish = /(?:(?:\(\+45\)|\+45|0045)[ -]?)?[2-9](?:(?: ?\d){7}|\d(?:[-.]\d\d){3})/;
const foreign = /(?:\+|00)[1-9](?:[ ()-]{0,2}\d){7,14}/;
const PHONE_NUMBER = new RegExp(`(?<![\\d+])(?:${danish.source}|${foreign.source})(?!\\d)`, 'g');

export interface FoundLink {
  index: number;
  lastIndex: number;
  url: string;
}

export function findPhoneNumbers(text: string): FoundLink[] {
  // Address books and word processors write no-break spaces and hyphens. One character for one keeps the indexes.
  const plain = text.replace(/\p{Zs}/gu, ' ').replace(/[\u2010-\u2012]/g, '-');
  return Array.from(plain.matchAll(PHONE_NUMBER), ({ 0: written, index }) => {
    const number = written.replace(/\(0\)|[^\d+]/g, '').replace(/^00/, '+');
    return { index, lastIndex: index + written.length, url: `tel:${number.startsWith('+') ? '' : '+45'}${number}` };
  });
}

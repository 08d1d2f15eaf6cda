// Not libphonenumber: it takes 24-03-2027 and 2019-2023 for Danish numbers, and its tables weigh 83 kB.
// Eight Danish digits are tried first, so that a second number beside the first is not swallowed.
const danish = /(?:(?:\(\+45\)|\+45|0045)[ -]?)?[2-9](?:(?: ?\d){7}|\d(?:-\d\d){3}|\d(?:\.\d\d){3})/;
const foreign = /(?:\+|00)[1-9](?:[ ()-]{0,2}\d){7,14}/;
const CANDIDATE = new RegExp(`(?<![\\d+])(?:${danish.source}|${foreign.source})(?!\\d)`, 'g');

const COUNTRY_CODE = /^(?:\(?\+|0045)/;
/** This stands right before the number. */
const PHONE_LABEL = /(?<!\p{L})(?:tlf|tel|telefon|mob|mobil|kontakt)[.-]?(?:nr|nummer)?[\s.:]*$/iu;
/** This stands earlier on its line. */
const PHONE_WORD =
  /(?<!\p{L})(?:tlf|sms|ringe?|(?:telefon|mobil|kontakt)\p{L}*|phone|call|(?:mit|på) nummer)(?!\p{L})[^\d\n]*\s*$/iu;
const OTHER_LABEL =
  /(?:(?<!\p{L})(?:cvr|ean|reg|konto|faktura|ordre|budget|scener?)[ .-]*(?:nr|nummer)?|\p{L}-?(?:nr|nummer))(?:[\s.:#]|er|dk)*$/iu;
/** The digits go on, or are part of a file name, a path or a code. */
const JOINED_BEFORE = /(?:[\p{L}_]|[\p{L}\d]-|\p{L}\/|\d[ .])$/u;
const JOINED_AFTER = /^(?:[\p{L}_]|[.-][\p{L}\d]| \d{1,2}(?![\d.:]))/u;
const UNIT_OR_MONTH = /^ ?(?:,-|kr\b|dkk|mm|fps|jan|feb|mar|apr|maj|ju[nl]|aug|sep|okt|nov|dec)/;
const PAIRS = /^\d\d(?:\D\d\d){3}$/;
/** Nothing but a name, or a word that joins two numbers, stands before the digits in their clause. */
const ALONE = /(?:^|[\n,;/|·(])[\s\p{Cf}]*(?:eller |el\. |og |(?:\p{Lu}[\p{L}'.-]*:? (?:[-–] )?){0,3})$/u;
const DATE = /^(?:20[1-3]\d(?:0[1-9]|1[0-2])[0-3]\d|[23]\d ?(?:0[1-9]|1[0-2]) ?20[1-3]\d)$/;
const HOURS_OR_AMOUNT = /^(?:2[0-3][0-5][05] [0-2]\d[0-5][05]|\d\d \d{3} \d{3})$/;

/** Eight digits may as well be a CVR number, a date or an amount, so something must speak for a phone number. */
function isSurelyAPhoneNumber(before: string, written: string, after: string): boolean {
  if (COUNTRY_CODE.test(written) || PHONE_LABEL.test(before)) return true;
  if (OTHER_LABEL.test(before) || UNIT_OR_MONTH.test(after)) return false;
  if (JOINED_BEFORE.test(before) || JOINED_AFTER.test(after)) return false;
  if (PHONE_WORD.test(before) || PAIRS.test(written)) return true;
  return ALONE.test(before) && !DATE.test(written) && !HOURS_OR_AMOUNT.test(written);
}

const CONTEXT_LENGTH = 60;

export interface FoundLink {
  index: number;
  lastIndex: number;
  url: string;
}

export function findPhoneNumbers(text: string): FoundLink[] {
  // Address books and word processors write no-break spaces and hyphens. One character for one keeps the indexes.
  const plain = text.replace(/\p{Zs}/gu, ' ').replace(/[\u2010-\u2012]/g, '-');
  const found: FoundLink[] = [];
  for (const { 0: written, index } of plain.matchAll(CANDIDATE)) {
    const lastIndex = index + written.length;
    // The text before a number starts after the previous one, so that each number in a list stands alone.
    const before = plain.slice(Math.max(found.at(-1)?.lastIndex ?? 0, index - CONTEXT_LENGTH), index);
    const after = plain.slice(lastIndex, lastIndex + CONTEXT_LENGTH).replace(CANDIDATE, '');
    if (!isSurelyAPhoneNumber(before, written, after)) continue;
    const number = written.replace(/\(0\)|[^\d+]/g, '').replace(/^00/, '+');
    found.push({ index, lastIndex, url: `tel:${number.startsWith('+') ? '' : '+45'}${number}` });
  }
  return found;
}

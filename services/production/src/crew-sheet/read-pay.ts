import { fold } from '@filmhold/contracts/common/match-words';
import { parseAmount, type Pay } from '@filmhold/contracts/production/pay';
import { MAX_TERM_LENGTH, quoted, type Reading } from './reading.ts';

// The words are model-compiled, and are matched after folding, which makes "løn" "lon".
const NOUN = '(?:lon|honorar|sats|pris|gage|belob|betaling|rate|fee|pay|salary|wages?|price|amount)';
const TYPES: [Pay['type'], RegExp][] = [
  ['overenskomst', /^(?:overenskomst(?:en)?|union)$/],
  ['efter-aftale', /^(?:aftale|negotiable)$/],
  ['udskudt', /^(?:udskudt|deferred)$/],
  ['uloennet', /^(?:ulonnet|frivillig|gratis|unpaid|volunteer)$/],
  ['fast', /^(?:fast|fixed)$/],
];
const UNITS: [Pay['unit'], RegExp][] = [
  ['time', new RegExp(`^(?:t|timen?|h|hr|hour|hourly)${NOUN}?$`)],
  ['dag', new RegExp(`^(?:dags?|dagen|optagedag|day|daily)${NOUN}?$`)],
  ['uge', new RegExp(`^(?:ugen?|week|weekly)${NOUN}?$`)],
  ['samlet', new RegExp(`^(?:alt|ialt|samlet|samlede|totalt?|sum|flat|engangs)${NOUN}?$`)],
];
const FILLER = new RegExp(`^(?:${NOUN}|lontype|enhed|kr|kroner|dkk|pr|per|om|i|in|a|efter|iht|aftalt|agreed)$`);
const PAY_HEADING = new RegExp(String.raw`${NOUN}\b|\b(?:lontype|enhed)\b`);
const PLAIN_PAY_HEADING = /\b(?:kr|dkk|pr|per|i ?alt|samlet|total|sum)\b/;
const TAX_REMARK = /\b(?:eks|ekskl|ex|excl|in[ck]l)\b\.? ?(?:moms|vat|feriepenge)/;

/** A smaller number in a column without a heading is more likely a row's number or a count of days. */
const LEAST_LIKELY_AMOUNT = 100;
/** A column of these holds pay too, so that its cells become problems and are not passed over. */
const UNCLEAR_AMOUNT = /^\d{1,3}(?:,\d{3})+(?:\.\d+)?$|\de\+0?[2-6]$|\d ?(?:kr|dkk|eur)\b|[€$£]/i;

/** Returns nothing if the text holds a word or a number that is not understood, such as "EUR" or a second amount. */
function partsOf(text: string): Partial<Pay> | undefined {
  if (text.length > MAX_TERM_LENGTH) return undefined;
  const folded = fold(text);
  const words = folded.match(/\p{L}+/gu) ?? [];
  const [types, units] = [meaningsOf(words, TYPES), meaningsOf(words, UNITS)];
  const numbers = folded.split(/\p{L}+[.,]?|[/():]/u).filter((piece) => /[^\s.,–-]/.test(piece));
  const [amount] = numbers.map((piece) => parseAmount(piece.replace(/[,\s]+$/, '')));
  const isKnown = (word: string): boolean =>
    FILLER.test(word) || [...TYPES, ...UNITS].some(([, pattern]) => pattern.test(word));
  if (!words.every(isKnown) || [types, units, numbers].some(({ length }) => length > 1)) return undefined;
  return numbers.length > 0 && amount === undefined ? undefined : { type: types[0], amount, unit: units[0] };
}

function meaningsOf<Meaning>(words: string[], patterns: [Meaning, RegExp][]): Meaning[] {
  return patterns.filter(([, pattern]) => words.some((word) => pattern.test(word))).map(([meaning]) => meaning);
}

function partsOfHeading(heading: string): Partial<Pay> | undefined {
  const parts = partsOf(fold(heading).replace(TAX_REMARK, ''));
  // A number in a heading may scale the column, as in "Løn (1.000 kr.)".
  return parts?.amount === undefined ? parts : undefined;
}

/** "Månedsløn" counts too, so that its amounts become problems and are not passed over. */
export function isPayHeading(heading: string): boolean {
  const folded = fold(heading);
  return PAY_HEADING.test(folded) || (PLAIN_PAY_HEADING.test(folded) && partsOfHeading(heading) !== undefined);
}

export function looksLikePay(cell: string): boolean {
  const { type, amount = 0 } = partsOf(cell) ?? {};
  return type !== undefined || amount >= LEAST_LIKELY_AMOUNT || UNCLEAR_AMOUNT.test(cell);
}

interface PayCell {
  heading: string;
  text: string;
}

/** A total beside a rate is only the rate times the days, and a column such as "Overtidssats" is not the pay. */
function decisive(cells: PayCell[]): PayCell[] {
  const understood = cells.filter(({ heading }) => partsOfHeading(heading));
  const rates = understood.filter(({ heading }) => partsOfHeading(heading)?.unit !== 'samlet');
  if (rates.some(({ text }) => /\d/.test(text))) return rates;
  // A formula shows 0 as the total of someone whose rate is not filled in.
  const filled = understood.filter(({ text }) => partsOf(text)?.amount !== 0);
  return understood.length > 0 ? filled : cells;
}

/** The cells may each give a part, as "Løntype", "Sats" and "Enhed" do. A cell's own words outrank its heading's. */
export function readPay(all: PayCell[]): Reading<Pay> {
  const cells = decisive(all);
  const said = cells.map(({ text }) => partsOf(text));
  const headed = cells.map(({ heading }) => partsOfHeading(heading));
  const given = <Part extends keyof Pay>(part: Part, from = said): NonNullable<Partial<Pay>[Part]>[] => [
    ...new Set(from.flatMap((parts) => parts?.[part] ?? [])),
  ];
  const [types, amounts] = [given('type'), given('amount')];
  const [type = given('type', headed)[0], amount] = [types[0], amounts[0]];
  const units = given('unit').length > 0 ? given('unit') : given('unit', headed);

  const isAtOdds = types.length > 1 || amounts.length > 1 || (amount && (type === 'uloennet' || units.length > 1));
  if (isAtOdds || [...said, ...headed].includes(undefined)) {
    const shown = cells.map(({ heading, text }) => (heading ? `${heading}: ${text}` : text));
    return { value: null, problem: `Vi kan ikke læse lønnen sikkert ud fra ${quoted(...shown)}. Skriv den selv.` };
  }
  if (amount === undefined || type === 'uloennet') return { value: type ? { type } : null };
  return { value: { type: type ?? 'fast', amount, unit: units[0] ?? 'dag' } };
}

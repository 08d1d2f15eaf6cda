import { isPayHeading } from './read-pay.ts';
import { keyOf, MAX_TERM_LENGTH, type Row } from './reading.ts';

// The patterns are model-compiled, and are matched against a heading's key. They match it whole, so that the column
// "Pårørendes telefon" is passed over.
const HEADINGS = {
  name: /^(?:(?:fulde?|full|crew)?(?:navne?|names?)|for(?:navn)?ogefternavn|person|medarbejder|crew(?:member|medlem)?|hvem)$/,
  firstName: /^(?:fornavne?|firstname|givenname)$/,
  middleName: /^(?:mellemnavne?|middlename)$/,
  lastName: /^(?:efternavn|lastname|surname|familyname)$/,
  role: /^(?:job|crew|fag)?(?:stilling(?:sbetegnelse)?|funktion|function|rolle|role|position|titel|title|fag|job)$/,
  email: /^(?:privat|arbejds|work|kontakt|contact)?(?:e?mail|epost)(?:add?resse?)?\d?$/,
  phone: /^(?:kontakt|contact)?(?:telefon|tlf|tel|telephone|phone|mobile?|mob|cell){1,2}(?:nr|nummer|number|no)?\d?$/,
  contact: /^(?:kontakt|contact)(?:info|information|oplysninger|details)?$/,
};

const MAX_TITLE_ROWS = 30;

export type Field = keyof typeof HEADINGS | 'pay';

function fieldCalled(words: string): Field | undefined {
  const key = keyOf(words);
  return (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).find((field) => HEADINGS[field].test(key));
}

/** A heading may give two words for its field, as "Rolle/funktion" does. */
export function fieldHeadedBy(heading: string): Field | undefined {
  if (heading.length > MAX_TERM_LENGTH) return undefined;
  if (isPayHeading(heading)) return 'pay';
  const words = heading.replace(/\((?:privat|arbejde|work|mobil|\+45)\)/i, '').split(/[/&(]| og | eller /i);
  const fields = new Set(words.map(fieldCalled));
  if (fields.has('email') && fields.has('phone')) return 'contact';
  return fields.size === 1 ? [...fields][0] : undefined;
}

function countFields(row: Row): number {
  return new Set(row.flatMap((cell) => (cell && fieldHeadedBy(cell)) || [])).size;
}

/** One known word does not make a header, since a title may be "Crew" and a person's pay "Fast honorar". */
function isHeader(row: Row): boolean {
  if (row.some((cell) => cell.includes('@'))) return false;
  return countFields(row) > 1 || row.some((cell) => /^(?:navn|name)$/.test(keyOf(cell)));
}

/** A title block may hold a label or two, so the header is the row that names the most fields. */
export function findHeader(rows: Row[]): Row | undefined {
  const headers = rows
    .slice(0, MAX_TITLE_ROWS)
    .filter(isHeader)
    .map((row) => ({ row, fields: countFields(row) }));
  return headers.toSorted((one, other) => other.fields - one.fields)[0]?.row;
}

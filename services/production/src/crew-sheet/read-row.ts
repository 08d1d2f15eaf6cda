import { onOneLine } from '@filmhold/contracts/common/line-breaks';
import type { SheetRow } from '@filmhold/contracts/production/calls/crew-sheet';
import { memberBody } from '@filmhold/contracts/production/inputs/crew';
import type { Column } from './columns.ts';
import { isLabel } from './labels.ts';
import { readEmail, readPhone, splitContact, withoutAddress } from './read-contact.ts';
import { readPay } from './read-pay.ts';
import { readRole } from './read-role.ts';
import { quoted, type Reading, type Row } from './reading.ts';

const FIELD_LABELS: Record<string, string> = { name: 'Navn', phone: 'Telefon', pay: 'Løn' };
/** A list says this of a place that is not filled, and a broken formula begins with #. */
const NO_NAME = /^(?:tb[acd]|n\.?n\.?|mangler|ledig|ubesat|vakant|ukendt|#.*|\P{L}*)$|[@?\uFFFD]/iu;

function readName(parts: string[], isCertain: boolean): Reading<string> {
  const name = onOneLine(parts.map(withoutAddress).join(' '));
  if (!name) return { value: null, problem: 'Navnet mangler.' };
  if (NO_NAME.test(name)) return { value: name, problem: `${quoted(name)} ligner ikke et navn.` };
  if (isCertain) return { value: name };
  return { value: name, problem: 'Navnet kan stå i flere kolonner. Tjek det, eller kopiér overskrifterne med.' };
}

/** Finds what the call that adds the crew would refuse in a row that was read, such as a name that is too long. */
function refusalsOf(member: Omit<SheetRow, 'problems'>): string[] {
  const issues = memberBody.safeParse(member).error?.issues ?? [];
  return issues.map(({ path, message }) => `${FIELD_LABELS[String(path[0])] ?? 'Rækken'}: ${message}`);
}

/** Returns nothing for a row that holds no person, such as a department's heading or a sum. */
export function readRow(row: Row, columns: Column[]): SheetRow | undefined {
  const cells = columns.flatMap((column, at) => (row[at] ? { ...column, text: row[at] } : []));
  const under = (...fields: Column['field'][]): string[] =>
    fields.flatMap((field) => cells.filter((cell) => cell.field === field).map(({ text }) => text));

  // Beside a column of last names, "Navn" holds the first name.
  const [first] = under('firstName', 'name');
  const hasParts = under('lastName').some((last) => !first?.endsWith(` ${last}`));
  const names = hasParts ? [first ?? '', ...under('middleName', 'lastName')] : under('name', 'firstName').slice(0, 1);
  const contacts = under('contact', 'email', 'name', 'maybeName').map(splitContact);
  const emails = [
    ...under('email').map((cell) => splitContact(cell).email || cell),
    ...contacts.map(({ email }) => email),
  ];
  const readings = {
    name: readName([...names, ...under('maybeName')], under('maybeName').length < 2),
    role: readRole(under('role')),
    email: readEmail(emails.find(Boolean)),
    phone: readPhone([...under('phone'), ...contacts.map(({ phone }) => phone)].find(Boolean)),
    pay: readPay(cells.filter(({ field }) => field === 'pay')),
  };

  const { name, role, email, phone, pay } = readings;
  const isPerson = (name.value && role.value) || email.value?.includes('@') || (phone.value && !phone.problem);
  if (!isPerson && [name.value ?? '', ...under('role')].every(isLabel)) return undefined;

  const member = { name: name.value, role: role.value, email: email.value, phone: phone.value, pay: pay.value };
  const problems = Object.values(readings).flatMap(({ problem }) => problem ?? []);
  return { ...member, problems: problems.length > 0 ? problems : refusalsOf(member) };
}

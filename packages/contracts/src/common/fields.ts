import * as z from 'zod';
import { isBlank, withoutInvisibles } from './invisible.ts';
import { withPlainLineBreaks } from './line-breaks.ts';
import * as maxLength from './max-length.ts';
import { addressesIn, bareAddress } from './pasted.ts';

export const id = z.string().regex(/^[0-9a-f]{24}$/);
export const instant = z.iso.datetime();

const tooLong = (max: number): string => `Teksten må højst være ${max.toLocaleString('da-DK')} tegn.`;
export const fitsIn =
  (max: number) =>
  (value: string): boolean =>
    value.length <= max || Array.from(value).length <= max;

/**
 * Text is stored trimmed, in NFC and with plain line breaks, and as empty if it shows as nothing. NUL and half
 * surrogate pairs are removed, since they cannot be written out.
 */
function tidy(typed: string): string {
  return isBlank(typed) ? '' : withPlainLineBreaks(typed.toWellFormed().replaceAll('\0', '')).trim().normalize('NFC');
}

const tidyVisible = (typed: string): string => tidy(withoutInvisibles(typed));

function limited(schema: z.ZodString, max: number): z.ZodString {
  return schema.refine(fitsIn(max), tooLong(max)).meta({ maxLength: max });
}

export function text(max: number, notText = 'Skriv en tekst.'): z.ZodString {
  return limited(z.string(notText).overwrite(tidy), max);
}

/** Use this for a link, where an invisible character is never meant. */
export function visibleText(max: number, notText = 'Skriv en tekst.'): z.ZodString {
  return limited(z.string(notText).overwrite(tidyVisible), max);
}

export function requiredText(max: number, missing: string): z.ZodString {
  return text(max, missing).min(1, missing);
}

/** A text that a caller may leave out or send as null. */
type Omissible<Output> = z.ZodPipe<z.ZodOptional<z.ZodNullable<z.ZodString>>, z.ZodType<Output>>;

/** Absent, null and blank all read as ''. */
export function optionalText(max: number): Omissible<string> {
  return text(max)
    .nullish()
    .transform((value) => value ?? '');
}

/** Use this to look an account up. A malformed address is not refused, and simply matches no account. */
export function anyEmail(missing = 'Email er påkrævet.'): z.ZodString {
  const oneAddress = z
    .string(missing)
    .overwrite(tidyVisible)
    .refine((typed) => addressesIn(typed).length <= 1, { error: 'Skriv kun én emailadresse ad gangen.', abort: true })
    .overwrite((typed) => bareAddress(typed) || typed);
  return limited(oneAddress, maxLength.email).min(1, missing).toLowerCase();
}

// Unlike zod's own pattern, this admits domains with æ, ø and å.
const EMAIL = /^[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*@(?:[\p{L}\d][\p{L}\d-]*\.)+[\p{L}][\p{L}\d-]+$/u;

export function email(missing?: string): z.ZodString {
  return anyEmail(missing).refine((value) => EMAIL.test(value), 'Skriv en gyldig emailadresse.');
}

/** The value must be one of a fixed list, in which `find` looks up what was typed. */
export function choice<Value>(
  find: (typed: string) => Value | undefined,
  messages: { missing: string; unknown: string },
): z.ZodType<Value, string> {
  return z.string(messages.missing).transform((typed, context) => {
    const found = find(typed);
    if (found === undefined) context.addIssue(typed.trim() ? messages.unknown : messages.missing);
    return found ?? z.NEVER;
  });
}

/** Lets '', null and absence mean "none". */
export function blankable<Output>(schema: z.ZodType<Output, string>): Omissible<Output | undefined> {
  const blankAsAbsent = z.transform((typed?: string | null) => (typed && !isBlank(typed) ? typed : undefined));
  return z.string('Skriv en tekst.').nullish().pipe(blankAsAbsent.pipe(schema.optional()));
}

/** An edit that leaves this field out keeps its value. Null and '' both read as null, which clears it. */
export function clearable<Output, Input>(
  schema: z.ZodType<Output, Input>,
): z.ZodOptional<z.ZodType<Output | null, Input | '' | null>> {
  const blankAsNull = (value: unknown): unknown => (typeof value === 'string' && isBlank(value) ? null : value);
  return (z.preprocess(blankAsNull, schema.nullable()) as z.ZodType<Output | null, Input | '' | null>).optional();
}

/**
 * Refuses a list that is too long before any item is read, which zod's own `max` does not. One that is too long only
 * because of repeats loses them.
 */
export function atMost<List extends z.ZodType>(
  max: number,
  tooMany: string,
  list: List,
): z.ZodType<z.output<List>, z.input<List>> {
  return z.preprocess(
    (given, context) => {
      if (!Array.isArray(given) || given.length <= max) return given;
      const distinct = [...new Set(given)];
      if (distinct.length > max) context.addIssue(tooMany);
      return distinct;
    },
    list.meta({ maxItems: max }),
  ) as z.ZodType<z.output<List>, z.input<List>>;
}

const NO_SUCH_DAY = 'Datoen findes ikke. Skriv den som ÅÅÅÅ-MM-DD.';
export const day = z.iso.date(NO_SUCH_DAY).refine((value) => value >= '1970' && value < '3000', NO_SUCH_DAY);

export const monday = z.iso.date().describe('The first day of the week, in Copenhagen');

/** A query parameter arrives as text, so this reads the number from its digits. */
export function wholeNumber(max: number, message: string): Omissible<number | undefined> {
  return blankable(
    z.string().regex(/^\d+$/, message).transform(Number).pipe(z.number(message).min(1, message).max(max, message)),
  );
}

export const pageNumber = wholeNumber(Number.MAX_SAFE_INTEGER, 'Sidetallet skal være 1 eller højere.');

export const person = z.object({ userId: id, name: z.string() });

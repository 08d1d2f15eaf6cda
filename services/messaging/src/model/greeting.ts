import { ERASED_NAME } from '@filmhold/service-kit/erasure/tombstones';

// The page that starts a conversation fills in "Hej <full name>", a blank line and "Tak for din ansøgning som …".
const BEFORE_FILLED_IN_TEXT = /(?<=^Hej ).+(?=\n\nTak for din ansøgning som )/;
const ALONE_ON_ITS_LINE = /(?<=^Hej )\p{Lu}[\p{L}'.-]*(?: [\p{L}'.-]+)* \p{Lu}[\p{L}'-]*(?=\n\n)/u;

/** A conversation's first message without the applicant's name. A name that is not known is found by its place. */
export function withoutGreetedName(content: string, name: string | undefined): string {
  const named = name && new RegExp(`(?<!\\p{L})${RegExp.escape(name)}(?!\\p{L})`, 'gu');
  const rest = named ? content.replace(named, ERASED_NAME) : content;
  return rest.replace(BEFORE_FILLED_IN_TEXT, ERASED_NAME).replace(ALONE_ON_ITS_LINE, ERASED_NAME);
}

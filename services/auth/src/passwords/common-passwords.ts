import { Refusal } from '@filmhold/service-kit/refusal';
import { dictionary } from '@zxcvbn-ts/language-common';

const MOST_COMMON = 10_000;
/** The site's own words, and Danish ones that the list lacks. */
const LOCAL_WORDS = ['filmhold', 'film', 'kode', 'kodeord', 'adgangskode', 'danmark', 'sommer', 'vinter', 'velkommen'];
const common = new Set([...dictionary['passwords-common'].slice(0, MOST_COMMON), ...LOCAL_WORDS]);

const LOOK_ALIKES: Record<string, string> = { '@': 'a', $: 's', 0: 'o', 1: 'i', 3: 'e' };
const TOO_COMMON = 'Koden er for nem at gætte. Vælg noget mindre almindeligt, gerne flere ord.';

/** People meet the rules by dressing up a common password: a capital, a look-alike, and a few signs at the end. */
function isCommon(password: string): boolean {
  const stem = password.toLowerCase().replace(/\P{L}{1,6}$/u, '');
  return common.has(stem) || common.has(stem.replace(/./g, (sign) => LOOK_ALIKES[sign] ?? sign));
}

export function refuseCommonPassword(password: string, field: string): void {
  if (isCommon(password))
    throw new Refusal(400, 'password_too_common', TOO_COMMON, { fields: { [field]: TOO_COMMON } });
}

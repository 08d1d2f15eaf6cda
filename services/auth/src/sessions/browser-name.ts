import Bowser from 'bowser';

const MAX_USER_AGENT = 500;

/** Only names from Bowser's own list, since a client can send any text. */
export function browserOf(userAgent: string | undefined): string | undefined {
  if (!userAgent) return undefined;
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_USER_AGENT));
  const name = Object.values(Bowser.BROWSER_MAP).find((known) => known === browser.name);
  return [name, os.name].filter(Boolean).join(' på ') || undefined;
}

const PROBE_ORIGIN = 'https://filmhold.invalid';

/** The path that `target` names on this site, or undefined if a browser would leave the site for it. */
export function safeRedirect(target: string | null | undefined): string | undefined {
  if (!target?.startsWith('/')) return undefined;
  try {
    const { origin, pathname, search, hash } = new URL(target, PROBE_ORIGIN);
    // `/.//elsewhere` resolves to the path `//elsewhere`, which a browser reads as a host.
    return origin === PROBE_ORIGIN && !pathname.startsWith('//') ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}

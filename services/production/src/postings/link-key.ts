const TRACKING = /^(?:utm_.*|fbclid|gclid|mibextid|igsh|igshid|rdid|share_url|ref|__.*)$/i;

/** Normalises a link, so that two links to one post are equal despite tracking parameters or a `www.` or `m.` host. */
export function linkKey(link: string): string {
  const { host, pathname, searchParams } = new URL(link);
  const kept = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  kept.sort();
  return `${host.replace(/^(?:www|m)\./, '')}${pathname.replace(/\/+$/, '')}?${kept.toString()}`;
}

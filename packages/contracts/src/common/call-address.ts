export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export function splitCallName(name: string): { method: Method; path: string } {
  const [method, path] = name.split(' ') as [Method, string];
  return { method, path };
}

/** The path and query string of a call. Query values that are absent or blank are left out. */
export function callUrl(name: string, params: Record<string, string> = {}, query: object = {}): string {
  const path = splitCallName(name).path.replace(/:(\w+)/g, (_, param: string) =>
    encodeURIComponent(params[param] ?? ''),
  );
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

/**
 * The gateway routes by a prefix such as `/api/production`, `/api/admin/reports` or `/sitemap.xml`. One service owns
 * each.
 */
export function prefixOf(path: string): string | undefined {
  return /^(?:\/api\/admin|\/api)?\/[^/]+/.exec(path)?.[0];
}

export function contentSecurityPolicy(hotReload: boolean): string {
  // Vite's dev server injects inline scripts and styles, and pings from a worker.
  const own = hotReload ? "'self' 'unsafe-inline' blob:" : "'self'";
  return [
    "default-src 'self'",
    `script-src ${own}`,
    `style-src ${own}`,
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

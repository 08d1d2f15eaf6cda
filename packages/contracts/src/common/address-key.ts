/** The key is equal for two spellings of one address, such as `a@blåbær.example` and `A@xn--blbr-roah.example`. */
export function addressKey(address: string): string {
  const at = address.lastIndexOf('@');
  const domain = address.slice(at + 1);
  // The URL parser would read anything else as a port, a path or an escape.
  const ascii = /^[\p{L}\p{M}\d.-]+$/u.test(domain) && URL.canParse(`http://${domain}`);
  return (address.slice(0, at + 1) + (ascii ? new URL(`http://${domain}`).hostname : domain)).toLowerCase();
}

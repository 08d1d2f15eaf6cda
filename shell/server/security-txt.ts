import * as pages from '@filmhold/contracts/common/pages';
import { after, DAY } from '@filmhold/service-kit/time';
import type { RequestHandler } from 'express';

export const SECURITY_TXT_PATH = '/.well-known/security.txt';

/** RFC 9116 asks for an expiry less than a year ahead. The file follows the settings, so it cannot go stale. */
const VALID_MS = 180 * DAY;
const ADDRESS = /[\p{L}\d._+-]+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+/u;

/** The operator's contact is free text. Without an address in it, the contact form serves alone. */
export function serveSecurityTxt(publicUrl: string, operatorContact = ''): RequestHandler {
  const address = ADDRESS.exec(operatorContact)?.[0];
  const contacts = [...(address ? [encodeURI(`mailto:${address}`)] : []), publicUrl + pages.contact];
  return (_request, response) => {
    const lines = [
      ...contacts.map((contact) => `Contact: ${contact}`),
      `Expires: ${after(new Date(), VALID_MS).toISOString()}`,
      'Preferred-Languages: da, en',
      `Canonical: ${publicUrl}${SECURITY_TXT_PATH}`,
    ];
    response.type('text').send(`${lines.join('\n')}\n`);
  };
}

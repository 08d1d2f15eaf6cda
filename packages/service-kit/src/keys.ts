import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import * as z from 'zod';

function keysIn(read: (pem: string) => KeyObject): z.ZodType<[KeyObject, ...KeyObject[]], string> {
  return z.string().transform((text, context) => {
    try {
      const [first, ...others] = (text.match(/-----BEGIN (?!EC PARAMETERS)[^]+?-----END [A-Z ]+-----/g) ?? []).map(
        read,
      );
      if (first && [first, ...others].every((key) => key.asymmetricKeyDetails?.namedCurve === 'prime256v1')) {
        return [first, ...others];
      }
    } catch {
      // Reported below, without the key's text.
    }
    context.addIssue('Expected P-256 keys in PEM');
    return z.NEVER;
  });
}

/** Settings that hold keys. Several may stand in a row, so that a key can be rotated. */
export const publicKeys = keysIn(createPublicKey);
export const privateKeys = keysIn(createPrivateKey);

import { randomBytes } from 'node:crypto';
import { withoutInvisibles } from '@filmhold/contracts/common/invisible';
import { digest } from '@filmhold/service-kit/digest';
import { Secret, TOTP } from 'otpauth';

const RECOVERY_CODES = 10;
/** 80 bits, which no one can guess, so recovery codes need no limit on attempts. */
const RECOVERY_CODE_BYTES = 10;

export interface Setup {
  secret: string;
  recoveryCodes: string[];
}

export interface SecondFactor {
  /** The TOTP secret, encrypted with `SECOND_FACTOR_KEY`. */
  encryptedSecret: string;
  /** The 30-second step of the last code that was accepted. A code works once. */
  lastStep: number;
  recoveryDigests: string[];
}

const NEEDS_CODE = '$needs-code';

/** A program that does not know this mark cannot read the hash, so it refuses the login instead of skipping the code. */
export function markedHash(passwordHash: string, secondFactor: object | undefined): string {
  return (secondFactor ? NEEDS_CODE : '') + passwordHash.replace(NEEDS_CODE, '');
}

function newRecoveryCode(): string {
  const { base32 } = Secret.fromHex(randomBytes(RECOVERY_CODE_BYTES).toString('hex'));
  return base32.replace(/.{4}(?!$)/g, '$&-');
}

export function newSetup(): Setup {
  return { secret: new Secret().base32, recoveryCodes: Array.from({ length: RECOVERY_CODES }, newRecoveryCode) };
}

export function setupUri({ secret }: Setup, email: string): string {
  return new TOTP({ issuer: 'Filmhold', label: email, secret }).toString();
}

/** Without the spaces and dashes that apps show, and that people type or paste. */
export function bareCode(typed: string): string {
  return withoutInvisibles(typed.normalize('NFKC')).replace(/[\s\p{Pd}]/gu, '');
}

/** Base32 has no 0 or 1, so those are a misread O or I. */
export function recoveryDigestOf(typed: string): string {
  return digest(bareCode(typed).toUpperCase().replaceAll('0', 'O').replaceAll('1', 'I'));
}

/** The step that the code belongs to, if it is this one or next to it. */
export function stepOf(secret: string, typed: string, now: Date): number | undefined {
  const [totp, timestamp] = [new TOTP({ secret }), now.getTime()];
  const token = bareCode(typed);
  const offset = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}

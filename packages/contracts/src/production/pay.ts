export const payTypes = {
  overenskomst: 'Efter overenskomst',
  fast: 'Fast honorar',
  'efter-aftale': 'Efter aftale',
  udskudt: 'Udskudt løn',
  uloennet: 'Ulønnet',
} as const;

export const payUnits = { time: 'pr. time', dag: 'pr. dag', uge: 'pr. uge', samlet: 'i alt' } as const;

export interface Pay {
  type: keyof typeof payTypes;
  /** In kroner. */
  amount?: number;
  unit?: keyof typeof payUnits;
}

export function isPaid(pay: Pay | null | undefined): boolean {
  return pay?.type === 'overenskomst' || pay?.type === 'fast' || pay?.type === 'efter-aftale';
}

export function formatAmount(amount: number): string {
  return amount.toLocaleString('da-DK', { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2 });
}

/** The result reads like "Fast honorar, 3.500 kr. pr. dag". */
export function describePay(pay: Pay | null | undefined): string {
  if (!pay) return 'Løn ikke oplyst';
  if (pay.amount === undefined) return payTypes[pay.type];
  return `${payTypes[pay.type]}, ${formatAmount(pay.amount)} kr.${pay.unit ? ` ${payUnits[pay.unit]}` : ''}`;
}

/** Describes pay that follows the label "Løn", which is not said twice. */
export const describeLabelledPay = (pay: Pay | null | undefined): string => (pay ? describePay(pay) : 'Ikke oplyst');

const CURRENCY = /^(?:kroner|dkk|kr)\.?|(?:kroner|dkk|kr)\.?$/g;
// A point before exactly three digits groups thousands. Before one or two, it is a phone's decimal key.
const AMOUNT = /^(\d{1,3}(?:[.\s]\d{3})+|\d+)(?:[,.](\d{1,2})|[,.]?\s?[-–]{1,2})?$/;

/** Reads an amount as Danes type it: `3.500`, `3.500,50`, `3500,-` or `kr. 3.500`. */
export function parseAmount(typed: string): number | undefined {
  const [, kroner, oere = '0'] = AMOUNT.exec(typed.trim().toLowerCase().replace(CURRENCY, '').trim()) ?? [];
  return kroner === undefined ? undefined : Number(`${kroner.replace(/\D/g, '')}.${oere}`);
}

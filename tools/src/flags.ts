import { InvalidArgumentError } from '@commander-js/extra-typings';

/** Parses a flag that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function wholeNumber(min: number, max: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };
}

/** One line of the report. A ratio compares two measurements from the same run. */
export interface Figure {
  what: string;
  measured: string;
  value: number;
  target?: { atLeast: number } | { atMost: number };
}

export function isMet({ value, target }: Figure): boolean {
  if (!target) return true;
  return 'atLeast' in target ? value >= target.atLeast : value <= target.atMost;
}

export function describeFigure(figure: Figure): string {
  const { what, measured, value, target } = figure;
  const goal = target && ('atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`);
  const verdict = goal ? `${goal}: ${isMet(figure) ? 'met' : 'MISSED'}` : '';
  return `${what.padEnd(56)}${measured.padEnd(26)}${value.toFixed(value < 50 ? 2 : 0).padStart(7)}  ${verdict}`;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

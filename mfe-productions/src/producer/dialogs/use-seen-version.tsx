import type { Production } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { describeTerms, positionTerms } from '@filmhold/contracts/production/terms';
import { Button } from '@filmhold/ui/button.tsx';
import { type ReactNode, useState } from 'react';
import { type FieldValues, useFormContext } from 'react-hook-form';
import { ChangedMeanwhile, GoOnButton } from './changed-meanwhile.tsx';

interface SeenVersion {
  /** Send this with the change. The service refuses it until the user has taken the news into account. */
  version: number;
  news: ReactNode;
}

/**
 * Follows a production while a dialog is open. `describe` puts into words the part that the dialog builds on, and a
 * change of any other part passes unnoticed. `fresh` are the values that the dialog would start from now.
 */
export function useSeenVersion(
  production: Production,
  describe: (production: Production) => string,
  fresh?: FieldValues,
): SeenVersion {
  const [seen, setSeen] = useState(production);
  if (seen.version === production.version || describe(seen) === describe(production))
    return { version: production.version, news: null };

  const goOn = (): void => setSeen(production);
  const choices = (
    <>
      {fresh && <TakeButton values={fresh} onTaken={goOn} />}
      <GoOnButton onClick={goOn} />
    </>
  );
  return { version: seen.version, news: <ChangedMeanwhile choices={choices}>{describe(production)}</ChangedMeanwhile> };
}

function TakeButton({ values, onTaken }: { values: FieldValues; onTaken: () => void }): ReactNode {
  const { setValue } = useFormContext();
  function take(): void {
    for (const [name, value] of Object.entries(values)) setValue(name, value);
    onTaken();
  }
  return <Button onClick={take}>Brug det nye</Button>;
}

/** Follows the days and pay of these positions. */
export function useSeenTerms(production: Production, roles: string[], fresh?: FieldValues): SeenVersion {
  const describe = (plan: Production): string =>
    [...new Set(roles)]
      .map((role) => `${roleLabel(role)} er nu slået op sådan: ${describeTerms(positionTerms(plan, role)).join('. ')}`)
      .join(' ');
  return useSeenVersion(production, describe, fresh);
}

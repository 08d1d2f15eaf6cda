import { Button } from '@filmhold/ui/button.tsx';
import { ChoiceList } from '@filmhold/ui/choice-list.tsx';
import { departments } from '@filmhold/ui/departments.ts';
import { Dialog } from '@filmhold/ui/dialog.tsx';
import { type ReactNode, useState } from 'react';
import { formatCount } from '../../model/wording.ts';
import styles from './position-fields.module.css';

interface Props {
  /** The roles that the form has already. */
  taken: string[];
  onPick: (roles: string[]) => void;
  onClose: () => void;
}

/** Lets the user pick several roles at once, grouped by department. */
export function RolePicker({ taken, onPick, onClose }: Props): ReactNode {
  const [picked, setPicked] = useState<Record<string, string[]>>({});
  const all = departments.flatMap(({ name }) => picked[name] ?? []).filter((role) => !taken.includes(role));
  return (
    <Dialog title="Hvem mangler I?" wide onClose={onClose}>
      <div className={styles.departments}>
        {departments.map(({ name, roles }) => (
          <ChoiceList
            key={name}
            compact
            label={name}
            options={roles.map(({ id, label }) => ({ value: id as string, label, disabled: taken.includes(id) }))}
            chosen={[...taken, ...(picked[name] ?? [])]}
            onChange={(chosen) => setPicked({ ...picked, [name]: chosen })}
          />
        ))}
      </div>
      <Button wide disabled={all.length === 0} onClick={() => onPick(all)}>
        {all.length > 0
          ? `Tilføj ${formatCount(all.length, 'stilling', 'stillinger')}`
          : 'Sæt kryds ved dem, I mangler'}
      </Button>
    </Dialog>
  );
}

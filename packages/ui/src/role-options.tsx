import type { ReactNode } from 'react';
import { departments } from './departments.ts';

export function RoleOptions({ taken = [] }: { taken?: string[] }): ReactNode {
  return departments.map(({ name, roles }) => (
    <optgroup key={name} label={name}>
      {roles.map(({ id, label }) => (
        <option key={id} value={id} disabled={taken.includes(id)}>
          {label}
        </option>
      ))}
    </optgroup>
  ));
}

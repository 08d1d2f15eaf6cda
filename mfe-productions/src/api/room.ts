import { useMemo } from 'react';
import { type Room, roomIn } from '../model/room.ts';
import type { PositionScope } from '../model/staffing.ts';
import { useCrew } from './crew.ts';

export function useRoom({ production, position }: PositionScope): Room {
  const { data: crew } = useCrew(production, position.hired > 0);
  return useMemo(() => roomIn(production, position, crew), [production, position, crew]);
}

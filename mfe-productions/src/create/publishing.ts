import type { BodyInput } from '@filmhold/contracts/calls';
import type { ProductionType } from '@filmhold/contracts/hiring';
import type { Pay } from '@filmhold/contracts/pay';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { useRefreshProductions } from '../shared/queries.ts';

export type ProductionValues = BodyInput<'POST /api/production/add'>;
export type ExternalValues = BodyInput<'POST /api/production/admin-add'>;

export type PayValues = { type: Pay['type'] | ''; amount: string; unit: NonNullable<Pay['unit']> | '' };
export type PositionValues = typeof blankPosition;
export type PositionsValues = { positions: PositionValues[] };
export type FormValues = typeof blankProduction;

export const blankPay: PayValues = { type: '', amount: '', unit: '' };
export const blankPosition = { role: '', description: '', title: '', count: '', remote: false, pay: blankPay };
export const blankProduction = {
  title: '',
  description: '',
  location: '',
  img: '',
  productionType: '' as ProductionType | '',
  company: '',
  shootStart: '',
  shootEnd: '',
  deadline: '',
  positions: [blankPosition],
};
export const blankProducer = { name: '', email: '', phone: '', company: '', additional: '', originalLink: '' };

export const failureText = (error: unknown): string => errorText(error, 'Noget gik galt.', 'Serverfejl.');

/** The returned function leads to a new production's page, which confirms it. */
export function useShowCreated(): (productionId: string) => Promise<void> {
  const navigate = useNavigate();
  const refresh = useRefreshProductions();
  return async (productionId) => {
    void refresh();
    await navigate(`/produktioner/${productionId}`, { state: { created: true } });
  };
}

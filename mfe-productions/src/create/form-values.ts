import type { BodyInput } from '@filmhold/contracts/calls';
import type { ProductionType } from '@filmhold/contracts/hiring';
import type { Pay } from '@filmhold/contracts/pay';

export type ProductionValues = BodyInput<'POST /api/production/add'>;
export type ExternalValues = BodyInput<'POST /api/production/admin-add'>;

export type PayValues = { type: Pay['type'] | ''; amount: string; unit: NonNullable<Pay['unit']> | '' };
export type PositionValues = typeof blankPosition;
export type PositionsValues = { positions: PositionValues[] };
export type FormValues = typeof blankProduction;
/** An external posting also has its producer. */
export type SavedValues = FormValues & { producerContactInfo?: typeof blankProducer };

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

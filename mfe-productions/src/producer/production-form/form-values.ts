import type { BodyInput } from '@filmhold/contracts/calls';
import type { Day } from '@filmhold/contracts/common/days';
import type { ProductionType } from '@filmhold/contracts/production/labels';
import { blankPay } from '../terms/terms-values.ts';

export type ProductionValues = BodyInput<'POST /api/production/add'>;
export type ExternalValues = BodyInput<'POST /api/production/admin-add'>;

export type PositionValues = typeof blankPosition;
export type PositionsValues = { positions: PositionValues[] };
export type FormValues = typeof blankProduction;
/** An external posting also has its producer. */
export type SavedValues = FormValues & { producerContactInfo?: typeof blankProducer };

export const blankPosition = {
  role: '',
  description: '',
  title: '',
  count: '',
  remote: false,
  trainee: false,
  pay: blankPay,
  days: null as Day[] | null,
};
export const blankProduction = {
  title: '',
  description: '',
  location: '',
  img: '',
  productionType: '' as ProductionType | '',
  company: '',
  shootStart: '',
  shootEnd: '',
  shootDays: null as Day[] | null,
  town: '',
  listed: true,
  deadline: '',
  positions: [blankPosition],
};
export const blankProducer = { name: '', email: '', phone: '', company: '', additional: '', originalLink: '' };

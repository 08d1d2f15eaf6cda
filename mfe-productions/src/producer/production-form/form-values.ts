import type { BodyInput } from '@filmhold/contracts/calls';
import type { Day } from '@filmhold/contracts/common/days';
import type { ProductionType, Requirement } from '@filmhold/contracts/production/labels';
import { blankPay } from '../terms/terms-values.ts';

export type ProductionValues = BodyInput<'POST /api/production/add'>;
export type ExternalValues = BodyInput<'POST /api/production/admin-add'>;

export type PositionValues = typeof blankPosition;
export type PositionsValues = { positions: PositionValues[] };
export type FormValues = typeof blankProduction;
/** An external posting also has its producer. */
export type SavedValues = FormValues & { producerContactInfo?: typeof blankProducer };

/** Each of these four groups of optional fields has a fold of its own in the form. */
export const blankDetails = {
  title: '',
  count: '',
  remote: false,
  trainee: false,
  requires: null as Requirement[] | null,
  days: null as Day[] | null,
};
export const blankShoot = { shootStart: '', shootEnd: '', shootDays: null as Day[] | null };
export const blankFurther = {
  productionType: '' as ProductionType | '',
  company: '',
  town: '',
  deadline: '',
  listed: true,
};
export const blankPhone = { crewPhone: '' };

export const blankPosition = { role: '', description: '', pay: blankPay, ...blankDetails };
export const blankProduction = {
  title: '',
  description: '',
  location: '',
  img: '',
  positions: [blankPosition],
  ...blankShoot,
  ...blankFurther,
  ...blankPhone,
};
export const blankProducer = { name: '', email: '', phone: '', company: '', additional: '', originalLink: '' };

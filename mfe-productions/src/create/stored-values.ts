import type { Production } from '@filmhold/contracts/calls/production-reply';
import { formatAmount } from '@filmhold/contracts/pay';
import { blankIfPassed } from '../shared/has-passed.ts';
import { blankProducer, type FormValues, type SavedValues } from './form-values.ts';

/** A production as form values. Days stay strings, so that no time zone can shift them. */
export function valuesOf(production: Production): FormValues {
  const { title, description, location, img, productionType, company, shootStart, shootEnd, deadline } = production;
  return {
    title,
    description,
    location,
    img: img ?? '',
    productionType: productionType ?? '',
    company: company ?? '',
    shootStart: shootStart ?? '',
    shootEnd: shootEnd ?? '',
    deadline: deadline ?? '',
    positions: production.positions.map(({ role, count, remote, pay, ...texts }) => ({
      role,
      description: texts.description,
      title: texts.title ?? '',
      count: count === 1 ? '' : String(count),
      remote,
      pay: {
        type: pay?.type ?? '',
        amount: pay?.amount === undefined ? '' : formatAmount(pay.amount),
        unit: pay?.unit ?? '',
      },
    })),
  };
}

export function producerOf({ producerContactInfo: contact }: Production): typeof blankProducer {
  return { ...blankProducer, ...contact, originalLink: contact?.originalLink ?? '' };
}

export interface SavedVersion {
  version: number | undefined;
  values: SavedValues;
}

export function savedVersionOf(production: Production): SavedVersion {
  const producer = production.isAdminCreated && { producerContactInfo: producerOf(production) };
  return { version: production.version, values: { ...valuesOf(production), ...producer } };
}

/** Leaves out the days that have passed, and the picture, which a copy uploads anew. */
export function valuesForCopy(production: Production): FormValues {
  const values = valuesOf(production);
  const { shootStart, shootEnd, deadline } = values;
  return {
    ...values,
    img: '',
    shootStart: blankIfPassed(shootStart),
    shootEnd: blankIfPassed(shootEnd),
    deadline: blankIfPassed(deadline),
  };
}

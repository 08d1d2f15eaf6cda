import type { Day } from '@filmhold/contracts/common/days';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { blankIfPassed, hasPassed } from '../../model/has-passed.ts';
import { payValuesOf } from '../terms/terms-values.ts';
import { blankProducer, type FormValues, type SavedValues } from './form-values.ts';

/** Turns a production into form values. Days stay strings, so that no time zone can shift them. */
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
    shootDays: production.shootDays,
    town: production.town ?? '',
    listed: production.listed,
    deadline: deadline ?? '',
    crewPhone: production.crewPhone ?? '',
    positions: production.positions.map(({ role, count, remote, trainee, requires, pay, days, ...texts }) => ({
      role,
      description: texts.description,
      title: texts.title ?? '',
      count: count === 1 ? '' : String(count),
      remote,
      trainee,
      requires: requires.length > 0 ? requires : null,
      pay: payValuesOf(pay),
      days,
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
  const toCome = (days: Day[] | null): Day[] | null => {
    const left = days?.filter((day) => !hasPassed(day));
    return left?.length ? left : null;
  };
  const shootDays = toCome(values.shootDays);
  return {
    ...values,
    positions: values.positions.map((each) => (each.days?.length ? { ...each, days: toCome(each.days) } : each)),
    shootDays,
    img: '',
    shootStart: shootDays?.[0] ?? blankIfPassed(shootStart),
    shootEnd: blankIfPassed(shootEnd),
    deadline: blankIfPassed(deadline),
  };
}

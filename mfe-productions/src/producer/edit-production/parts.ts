import { formatDay } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { describeRequirements, productionTypes } from '@filmhold/contracts/production/labels';
import { describePay } from '@filmhold/contracts/production/pay';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { describeWorkDays } from '@filmhold/contracts/production/terms';
import { blankProducer, type PositionValues, type SavedValues } from '../production-form/form-values.ts';
import { payOf } from '../terms/terms-values.ts';

/** The smallest piece of a production that two people's changes are compared by. */
export interface Part {
  label: string;
  /** Gives the value in words, or '' for none. Two values count as equal if their words are. */
  read: (values: SavedValues) => string;
  /** This text is shown in place of a value that means nothing to a reader, such as a picture's URL. */
  summary?: string;
  /** Gives `target` with this part as it is in `source`. */
  copy: (source: SavedValues, target: SavedValues) => SavedValues;
}

const producerLabels: typeof blankProducer = {
  originalLink: 'Originalt link',
  name: 'Producentens navn',
  company: 'Firma',
  email: 'Kontaktinformation',
  phone: 'Telefon',
  additional: 'Ekstra info',
};

type TextName = Exclude<keyof SavedValues, 'positions' | 'producerContactInfo' | 'shootDays' | 'listed'>;

function field(name: TextName, label: string, inWords = (value: string): string => value): Part {
  return {
    label,
    read: (values) => (values[name] ? inWords(values[name]) : ''),
    copy: (source, target) => ({ ...target, [name]: source[name] }),
  };
}

/** A draft may hold half a date. */
const dayInWords = (day: string): string => (Number.isNaN(Date.parse(day)) ? day : formatDay(day));

const fieldParts: Part[] = [
  field('title', 'Titel'),
  field('description', 'Beskrivelse'),
  field('location', 'Region'),
  { ...field('img', 'Billede'), summary: 'Et nyt billede' },
  field('productionType', 'Type', (type) => productionTypes[type as keyof typeof productionTypes]),
  field('company', 'Produktionsselskab'),
  field('town', 'By'),
  field('crewPhone', 'Produktionens telefon'),
  {
    // The list of days and the range are one part, since they must agree.
    label: 'Optagedage',
    read: ({ shootDays, shootStart, shootEnd }) =>
      shootDays ? describeDays(shootDays) : [shootStart, shootEnd].map(dayInWords).join(' – ').replace(/^ – $/, ''),
    copy: ({ shootDays, shootStart, shootEnd }, target) => ({ ...target, shootDays, shootStart, shootEnd }),
  },
  {
    label: 'Ikke offentlig',
    read: ({ listed }) => (listed === false ? 'Ja' : ''),
    copy: ({ listed }, target) => ({ ...target, listed }),
  },
  field('deadline', 'Ansøgningsfrist', dayInWords),
  ...(Object.keys(producerLabels) as (keyof typeof producerLabels)[]).map((name): Part => ({
    label: producerLabels[name],
    read: ({ producerContactInfo }) => producerContactInfo?.[name] ?? '',
    copy: ({ producerContactInfo: source = blankProducer }, target) => ({
      ...target,
      producerContactInfo: { ...blankProducer, ...target.producerContactInfo, [name]: source[name] },
    }),
  })),
];

const details: [name: keyof PositionValues, label: string, inWords: (position: PositionValues) => string][] = [
  ['description', 'Om stillingen', ({ description }) => description],
  ['title', 'Betegnelse', ({ title }) => title],
  ['count', 'Antal personer', ({ count }) => count || '1'],
  ['remote', 'Kan løses hjemmefra', ({ remote }) => (remote ? 'Ja' : 'Nej')],
  ['trainee', 'Ingen erfaring krævet', ({ trainee }) => (trainee ? 'Ja' : '')],
  ['requires', 'Krav', ({ requires }) => describeRequirements(requires ?? [])],
  ['pay', 'Løn', ({ pay }) => pay.type && describePay(payOf(pay))],
  ['days', 'Dage', ({ days }) => (days ? describeWorkDays(days) : '')],
];

const positionIn = ({ positions }: SavedValues, role: string): PositionValues | undefined =>
  positions.find((position) => position.role === role);

function detailParts(role: string): Part[] {
  return details.map(([name, label, inWords]) => ({
    label: `${label} (${roleLabel(role)})`,
    read(values) {
      const position = positionIn(values, role);
      return position ? inWords(position) : '';
    },
    copy: (source, target) => ({
      ...target,
      positions: target.positions.map((position) =>
        position.role === role ? { ...position, [name]: positionIn(source, role)?.[name] } : position,
      ),
    }),
  }));
}

function wholePosition(role: string): Part {
  return {
    label: `Stillingen ${roleLabel(role)}`,
    read(values) {
      const position = positionIn(values, role);
      if (!position) return '';
      const filledIn = details.filter(([, , inWords]) => inWords(position));
      return filledIn.map(([, label, inWords]) => `${label}: ${inWords(position)}`).join(' · ');
    },
    copy: (source, target) => ({
      ...target,
      positions: [
        ...target.positions.filter((position) => position.role !== role),
        ...source.positions.filter((position) => position.role === role),
      ],
    }),
  };
}

/** Positions are matched by role. One that both versions have is compared in detail, and any other as a whole. */
export function partsOf(mine: SavedValues, theirs: SavedValues): Part[] {
  const roles = new Set([...theirs.positions, ...mine.positions].map(({ role }) => role).filter(Boolean));
  const positionParts = [...roles].flatMap((role) =>
    positionIn(mine, role) && positionIn(theirs, role) ? detailParts(role) : wholePosition(role),
  );
  return [...fieldParts, ...positionParts];
}

import type { ReactElement } from 'react';
import styles from './icon.module.css';

const paths = {
  alert: 'M12 3 2 20h20L12 3Zm0 7v4m0 3v.01',
  'arrow-left': 'M20 12H4m6-6-6 6 6 6',
  'arrow-right': 'M4 12h16m-6-6 6 6-6 6',
  bell: 'M6 17v-7a6 6 0 0 1 12 0v7M3 17h18M10 21h4',
  bookmark: 'M6 3h12v18l-6-5-6 5V3Z',
  calendar: 'M4 5h16v16H4V5Zm0 5h16M8 3v4m8-4v4',
  check: 'm4 13 5 5L20 6',
  'chevron-down': 'm6 9 6 6 6-6',
  close: 'm5 5 14 14M19 5 5 19',
  external: 'M14 4h6v6m0-6-9 9m7 1v6H4V6h6',
  file: 'M14 3H5v18h14V8l-5-5Zm0 0v5h5',
  flag: 'M5 22V4h14l-3 5 3 5H5',
  info: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Zm0 8v6m0-9.5v.01',
  menu: 'M3 6h18M3 12h18M3 18h18',
  message: 'M3 4h18v13H9l-6 4V4Z',
  more: 'M5 11a1 1 0 1 0 .01 0ZM12 11a1 1 0 1 0 .01 0ZM19 11a1 1 0 1 0 .01 0Z',
  plus: 'M12 4v16M4 12h16',
  search: 'M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14Zm5 12 6 6',
  send: 'M21 3 3 10l8 3 3 8 7-18Zm0 0L11 13',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
  star: 'm12 3 2.7 6 6.3.6-4.8 4.4 1.4 6.4-5.6-3.3-5.6 3.3L7.8 14 3 9.6 9.3 9 12 3Z',
  trash: 'M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14',
  upload: 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4',
  user: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4 21c1-8 15-8 16 0',
};

export type IconName = keyof typeof paths;

/** Decorative: the text beside it carries the meaning. */
export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className={styles.icon} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}

import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { readSite } from '../read-site.ts';
import { shellPaths } from '../site.ts';

export function Operator(): ReactNode {
  const { name, contact } = readSite().operator;
  return (
    <p className="user-text">
      {name ? (
        <>
          Filmhold drives af <strong>{name}</strong>.
        </>
      ) : (
        'Den, der driver denne side, har endnu ikke oplyst sit navn.'
      )}{' '}
      Du kan skrive til os gennem <Link to={shellPaths.contact}>kontaktformularen</Link>
      {contact && ` eller til ${contact}`}.
    </p>
  );
}

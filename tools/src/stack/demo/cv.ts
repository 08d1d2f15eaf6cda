import { fullName } from '@filmhold/contracts/common/identity';
import type { Person } from './data/people.ts';

type Line = [size: number, text: string];

/** Makes a PDF of one A4 page in Helvetica, whose built-in encoding has æ, ø and å where Latin-1 has them. */
function onePagePdf(lines: Line[]): Buffer {
  const shown = lines.map(
    ([size, text]) => `/F ${size} Tf 0 -${size * 2} Td (${text.replaceAll(/[()\\]/g, '\\$&')}) Tj`,
  );
  const content = `BT 72 800 Td\n${shown.join('\n')}\nET`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 4 0 R >> >> /Contents 5 0 R >>',
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
  ];
  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [place, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${place + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + trailer, 'latin1');
}

export function cvOf(person: Person): File {
  const pdf = onePagePdf([
    [30, fullName(person)],
    [13, `${person.trade} · ${person.email}`],
    [20, 'Udvalgte produktioner'],
    [12, `${person.trade} på spillefilmen Lavvande`],
    [12, `${person.trade} på serien Stationsbyen, afsnit 1-4`],
    [12, `${person.trade} på kortfilmen Æblerne falder`],
    [20, 'Om dette CV'],
    [12, 'Personen og produktionerne er opdigtede.'],
  ]);
  return new File([new Uint8Array(pdf)], `CV ${fullName(person)}.pdf`, { type: 'application/pdf' });
}

import { type ServiceName, serviceNames } from '@filmhold/contracts/common/services';
import { attempt, fault, type Finding, ok, reasonOf } from '@filmhold/service-kit/doctor/finding';
import type { Installation } from './installation.ts';
import { runInService } from './service-command.ts';
import { checkSite } from './site-checks.ts';

interface Report {
  publicUrl?: string;
  findings: Finding[];
}

const MARKS = { ok: '✓', warning: '!', fault: '✗' };

async function reportOf(installation: Installation, service: ServiceName): Promise<Report> {
  try {
    return JSON.parse(await runInService(installation, service, ['doctor'])) as Report;
  } catch (error) {
    const reason = reasonOf(error);
    const isOld = reason.includes('The commands of');
    const mend = isOld ? 'Upgrade it.' : 'Read its log and events. They name a missing Secret, image or setting.';
    return { findings: [fault(isOld ? 'Its release has no checks' : reason, mend)] };
  }
}

/** Collects the findings for each part of the site. With `mailTo`, it also sends a test mail there. */
export async function examine(installation: Installation, mailTo?: string): Promise<Record<string, Finding[]>> {
  const reports = await Promise.all(serviceNames.map((service) => reportOf(installation, service)));
  const parts = Object.fromEntries(serviceNames.map((service, place) => [service, reports[place]?.findings ?? []]));
  if (mailTo) {
    const send = async (): Promise<Finding> => ok(await runInService(installation, 'mail', ['send-test-mail', mailTo]));
    parts.mail?.push(await attempt('A test mail', 'See that the server lets mail.from send.', send));
  }
  const publicUrl = reports.find((report) => report.publicUrl)?.publicUrl;
  return publicUrl ? { ...parts, site: await checkSite(publicUrl) } : parts;
}

export function describeFindings(parts: Record<string, Finding[]>): string {
  const linesOf = ({ level, text, mend }: Finding): string[] => [
    `  ${MARKS[level]} ${text}`,
    ...(mend ? [`      ${mend}`] : []),
  ];
  return Object.entries(parts)
    .flatMap(([part, findings]) => [part, ...findings.flatMap(linesOf)])
    .join('\n');
}

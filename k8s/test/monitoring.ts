import { type Manifest, render } from './render.ts';

const { find } = render({
  monitoring: { enabled: true, labels: { release: 'prometheus' } },
  // promtool's clock starts at 0.
  backups: { enabled: true, recipients: ['age1key'], maxAgeHours: 0.1 },
});
export const monitor = find('PodMonitor', 'slices');
export const alerts = find('PrometheusRule', 'alerts');
export const rules: Manifest[] = alerts.spec.groups.flatMap((group: Manifest) => group.rules);
const dashboard = JSON.parse(find('ConfigMap', 'dashboard').data['filmhold-film.json']);
export const queries: string[] = dashboard.panels.map(({ targets }: Manifest) => targets[0].expr);

import { prefixOf, splitCallName } from '@filmhold/contracts/call-address';
import { type CallName, calls } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/calls/call';
import { type Question, type QuestionName, questions } from '@filmhold/contracts/questions';
import type { ServiceManifest } from '@filmhold/contracts/service-manifest';

interface Described {
  routes: object;
  answers: object;
  live?: object;
}

export function manifestOf({ routes, answers, live = {} }: Described): ServiceManifest {
  const manifest: ServiceManifest = { prefixes: [], cached: {}, badges: {}, live: Object.keys(live) };
  for (const name of Object.keys(routes)) {
    const prefix = prefixOf(splitCallName(name).path);
    if (prefix && !manifest.prefixes.includes(prefix)) manifest.prefixes.push(prefix);
    const { shared }: Call = calls[name as CallName];
    if (shared) manifest.cached[name] = shared;
  }
  for (const name of Object.keys(answers)) {
    const { badge }: Question = questions[name as QuestionName];
    if (badge) manifest.badges[badge] = name;
  }
  return manifest;
}

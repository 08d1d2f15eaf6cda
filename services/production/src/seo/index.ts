// This module serves what crawlers and link previews read: page heads, feeds, the sitemap and share cards.
import type { Module } from '../shared/module.ts';
import { feed } from './feed.ts';
import { frontHead, productionsHead } from './list-heads.ts';
import { peopleHead, personHead } from './people-heads.ts';
import { positionHead, productionHead } from './production-head.ts';
import { robots, sitemap } from './sitemap.ts';
import { personCard, productionCard, siteCard } from './title-card/serve-card.ts';

export const seoModule = {
  routes: {
    'GET /api/pages/front': frontHead,
    'GET /api/pages/productions': productionsHead,
    'GET /api/pages/production/:id': productionHead,
    'GET /api/pages/production/:id/:role': positionHead,
    'GET /api/pages/people': peopleHead,
    'GET /api/pages/person/:id': personHead,
    'GET /api/people/:id/card.png': personCard,
    'GET /api/pages/card.png': siteCard,
    'GET /api/production/:id/card.png': productionCard,
    'GET /produktioner.rss': feed,
    'GET /sitemap.xml': sitemap,
    'GET /robots.txt': robots,
  },
} satisfies Module;

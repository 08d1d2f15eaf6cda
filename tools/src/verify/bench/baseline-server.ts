// The product is measured against this: one Express process on MongoDB, with the best indexes and no cache.
import { type RegionFilter, regionsFoundBy } from '@filmhold/contracts/production/regions';
import express from 'express';
import { MongoClient } from 'mongodb';

const { MONGODB_URL = '', MONGODB_DATABASE, PORT } = process.env;
const postings = new MongoClient(MONGODB_URL).db(MONGODB_DATABASE).collection<{ _id: string }>('postings');
const NEWEST_FIRST = { listedAt: -1, _id: -1 } as const;
const projection = { offers: 0 };

// An index for each set of filters. `offers` holds role, region and pay as one value, so that no list fetches to filter.
for (const fields of [[], ['offers'], ['productionType'], ['offers', 'productionType']]) {
  await postings.createIndex({ ...Object.fromEntries(fields.map((field) => [field, 1])), ...NEWEST_FIRST });
}

const app = express().disable('etag');
app.get('/readyz', (_, response) => response.end());

app.get('/api/productions', async (request, response) => {
  const { role = '', location = '', type, paid = '' } = request.query as Record<string, string | undefined>;
  const places = location ? regionsFoundBy[location as RegionFilter] : [''];
  const filter = {
    ...((role || location || paid) && { offers: { $in: places.map((place) => [role, place, paid].join('|')) } }),
    ...(type && { productionType: type }),
  };
  const [productions, total] = await Promise.all([
    postings.find(filter, { sort: NEWEST_FIRST, limit: 10, projection }).toArray(),
    postings.countDocuments(filter),
  ]);
  response.json({ success: true, productions, total });
});

app.get('/api/production/:id', async (request, response) => {
  const production = await postings.findOne({ _id: request.params.id }, { projection });
  response.status(production ? 200 : 404).json({ success: true, production });
});

app.listen(Number(PORT), '127.0.0.1');

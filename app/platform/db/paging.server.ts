type Row = { id: string; createdAt: Date }

type Page = {
  /** Add it to the query's own filter. */
  after: {
    createdAt?: { gte: Date }
    OR?: ({ createdAt: { gt: Date } } | { id: { gt: string } })[]
  }
  orderBy: [{ createdAt: 'asc' }, { id: 'asc' }]
  take: number
}

/** Every row of a query, oldest first, read a page at a time. No transaction is held in between. */
export async function* oldestFirst<Item extends Row>(
  take: number,
  read: (page: Page) => Promise<Item[]>,
) {
  let after: Page['after'] = {}
  for (;;) {
    const rows = await read({ after, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }], take })
    yield* rows
    const last = rows.at(take - 1)
    if (!last) return
    const { id, createdAt } = last
    after = {
      createdAt: { gte: createdAt },
      OR: [{ createdAt: { gt: createdAt } }, { id: { gt: id } }],
    }
  }
}

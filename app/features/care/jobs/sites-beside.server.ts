import type { Transaction } from '~/platform/db/client.server'
import type { Prisma, Site } from '~/platform/db/generated/client'
import { withCare } from '../coverage'

/** The sites that share one alert with this one: its organization's, or itself alone. */
export const sitesBeside = (
  tx: Transaction,
  { id, organizationId }: Pick<Site, 'id' | 'organizationId'>,
  where: Prisma.SiteWhereInput,
) =>
  tx.site.findMany({
    where: { ...(organizationId ? { organizationId } : { id }), ...where },
    include: withCare,
    orderBy: { id: 'asc' },
  })

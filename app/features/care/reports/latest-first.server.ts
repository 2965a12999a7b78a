import type { Prisma } from '~/platform/db/generated/client'

/** By scan time, since a saved scan can be uploaded long after a newer one. */
export const latestScanFirst: Prisma.ReportOrderByWithRelationInput[] = [
  { scannedAt: 'desc' },
  { createdAt: 'desc' },
]

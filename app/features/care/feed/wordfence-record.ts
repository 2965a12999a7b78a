import { z } from 'zod'
import type { Advisory } from '~/features/audit/rules/advisory'

const RECORD_PAGE = 'https://www.wordfence.com/threat-intel/vulnerabilities/id/'

/** PHP writes an empty map as []. */
function valuesOf<Value extends z.ZodType>(value: Value) {
  return z.preprocess(
    (map) => (map && typeof map === 'object' ? Object.values(map) : map),
    z.array(value),
  )
}

const range = z.object({
  from_version: z.string(),
  from_inclusive: z.boolean(),
  to_version: z.string(),
  to_inclusive: z.boolean(),
})

const copyright = z.object({
  notice: z.string(),
  license: z.string().catch(''),
  license_url: z
    .url({ protocol: /^https?$/ })
    .nullable()
    .catch(null),
})

const day = z
  .string()
  .transform((time) => time.slice(0, 10))
  .pipe(z.iso.date())
  .catch('')

/** Strict about what decides a match, and lenient about what only describes one. */
export const wordfenceRecord = z.object({
  id: z.string().min(1),
  title: z.string(),
  software: z.array(
    z.object({
      type: z.string(),
      slug: z.string(),
      name: z.string().optional().catch(undefined),
      affected_versions: valuesOf(range),
      patched_versions: z.array(z.string()).catch([]),
    }),
  ),
  informational: z.boolean().catch(false),
  cve: z.string().nullable().catch(null),
  cvss: z
    .object({ score: z.number(), vector: z.string().optional().catch(undefined) })
    .nullable()
    .catch(null),
  // Beside its notices the map holds a plain "message".
  copyrights: valuesOf(copyright.nullable().catch(null)).catch([]),
  published: day,
  updated: day,
})

export function advisoriesOf(record: z.infer<typeof wordfenceRecord>): Advisory[] {
  const notices = record.copyrights
    .filter((entry) => entry !== null)
    .map(({ notice, license, license_url }) => ({ notice, license, licenseUrl: license_url }))

  return record.software.map(({ type, slug, name, affected_versions, patched_versions }) => ({
    id: record.id,
    type,
    slug: slug.toLowerCase(),
    name,
    title: record.title,
    url: RECORD_PAGE + encodeURIComponent(record.id),
    cve: record.cve,
    score: record.cvss?.score ?? null,
    vector: record.cvss?.vector,
    revisedOn: record.updated || record.published,
    informational: record.informational,
    ranges: affected_versions.map((affected) => ({
      from: affected.from_version,
      fromInclusive: affected.from_inclusive,
      to: affected.to_version,
      toInclusive: affected.to_inclusive,
    })),
    patchedIn: patched_versions,
    notices,
  }))
}

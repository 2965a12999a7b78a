import { compareVersions } from './versions'

/** The last day of security fixes, by release series, oldest first. */
const SUPPORT_ENDS = {
  php: [
    ['7.4', '2022-11-28'],
    ['8.0', '2023-11-26'],
    ['8.1', '2025-12-31'],
    ['8.2', '2026-12-31'],
    ['8.3', '2027-12-31'],
    ['8.4', '2028-12-31'],
    ['8.5', '2029-12-31'],
  ],
  mysql: [
    ['5.7', '2023-10-31'],
    ['8.0', '2026-04-30'],
    ['8.4', '2032-04-30'],
    ['9.7', '2034-04-30'],
  ],
  mariadb: [
    ['10.4', '2024-06-18'],
    ['10.5', '2025-06-24'],
    ['10.6', '2026-07-06'],
    ['10.11', '2028-02-16'],
    ['11.4', '2029-05-29'],
    ['11.8', '2028-06-04'],
    ['12.3', '2029-06-12'],
  ],
} as const

export type Product = keyof typeof SUPPORT_ENDS

/**
 * The day on which support ends. "ended" is for an unlisted series before the newest listed one:
 * those are old or were short-term releases. Null for a series that is too new for this table.
 */
export function supportEnd(product: Product, version: string): string | null {
  const series = version.split('.').slice(0, 2).join('.')
  for (const [listed, day] of SUPPORT_ENDS[product]) {
    const order = compareVersions(series, listed)
    if (order === 0) return day
    if (order === -1) return 'ended'
  }
  return null
}

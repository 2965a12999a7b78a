import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect } from 'vitest'
import { RAMPART, startSite, type Settings } from '../../../dev/harness/site'
import {
  FILES,
  KEY_FILES,
  RELEASES,
  type Manifest,
  type PolarLedger,
  type Responses,
} from '../../../dev/releases/fixture'
import { shiftClock, shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { RELEASED_SCOPES } from '../../../dev/stand-ins/polar/options'
import { deliberateChanges } from './deliberate-changes'

function loadRelease(name: string) {
  const path = (file: string) => resolve(RELEASES, name, file)
  const read = (file: string) => readFileSync(path(file))
  const manifest: Manifest = JSON.parse(String(read(FILES.manifest)))
  const responses: Responses = JSON.parse(String(gunzipSync(read(FILES.responses))))
  const changes = deliberateChanges[name] ?? {}
  changes.amendResponses?.(responses, manifest)
  return { name, manifest, responses, changes, path, read }
}

export type Release = ReturnType<typeof loadRelease>

export const releases = readdirSync(RELEASES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => loadRelease(name))

export function copyData({ read }: Pick<Release, 'read'>, dataDir: string) {
  writeFileSync(join(dataDir, 'app.db'), gunzipSync(read(FILES.database)))
  for (const file of KEY_FILES) writeFileSync(join(dataDir, file), read(file), { mode: 0o600 })
}

function copyLedger({ read }: Release, polar: PolarLedger) {
  const ledger: PolarLedger = JSON.parse(String(read(FILES.polar)))
  for (const subscription of ledger.subscriptions) {
    // In the stand-in a subscription shares its customer's record, which JSON does not keep.
    subscription.customer = ledger.customers.find(({ id }) => id === subscription.customer_id)
    subscription.pause_at_period_end ??= false
  }
  // Polar has always had these fields, which the stand-in of earlier releases left out.
  for (const order of ledger.orders) {
    order.subscription = ledger.subscriptions.find(({ id }) => id === order.subscription_id)
    order.refunded_amount ??= 0
    order.refundable_amount ??= order.net_amount
  }
  for (const [name, records] of Object.entries(ledger)) polar[name].push(...records)
}

// Past the last one-time code that the recording used, and well within a sign-in link's life.
const UPGRADE_AFTER_MS = 60_000

/**
 * Sets the clock of a `describe`, its stand-ins and its sites to just after the recording, so that
 * links and sessions are live whatever today's date is. SQLite's own clock is not moved.
 */
export function useRelease(release: Release) {
  let offset = 0
  let restoreClock = () => {}
  beforeAll(() => {
    offset = Date.parse(release.manifest.recordedAt) + UPGRADE_AFTER_MS - Date.now()
    restoreClock = shiftClock(offset)
  })
  afterAll(() => restoreClock())

  const start = (settings: Settings, prepare: Parameters<typeof startSite>[2]) =>
    startSite({ ...shiftedClockSettings(offset), ...settings }, RAMPART, prepare)

  return {
    /** Today's build, on a copy of the release's data. */
    upgrade: (settings: Settings = {}) =>
      start(settings, ({ dataDir, polar }) => {
        copyData(release, dataDir)
        copyLedger(release, polar)
        polar.options.scopes = new Set(RELEASED_SCOPES)
      }),

    /** Today's build, on a new machine to which the release's backup was restored. */
    restore: (settings: Settings = {}) =>
      start(settings, async ({ run }) => {
        const restored = await run(['restore', release.path(FILES.backup)])
        expect(restored).toMatchObject({ code: 0, stderr: '' })
      }),
  }
}

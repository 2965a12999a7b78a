import { writeFile } from 'node:fs/promises'
import { log } from '~/platform/logging/log.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY, fromNow, HOUR } from '~/platform/time'
import { FeedRefusal } from './check-loss.server'
import { downloadFeed } from './download-feed.server'
import { feedSummary, refusalPath } from './feed-file.server'
import { loadFeed } from './load-feed.server'

/** Checks hourly and fetches daily, so that a restart fetches nothing and a failure is retried. */
export const feedJob: Job = {
  name: 'vulnerability-feed',
  every: HOUR,
  async run(stopping) {
    const { DATA_DIR, WORDFENCE_API_KEY } = settings()
    if (!WORDFENCE_API_KEY) return
    const current = await feedSummary(DATA_DIR)
    if (current && new Date(current.loadedAt) > fromNow(-DAY)) return
    try {
      const { records, dataDate } = await loadFeed(DATA_DIR, downloadFeed(stopping))
      log().info({ records, dataDate }, 'Vulnerability feed loaded')
    } catch (error) {
      // For the back office and `doctor`, since this needs a person's decision.
      if (error instanceof FeedRefusal) await writeFile(refusalPath(DATA_DIR), error.message)
      throw error
    }
  },
}

import { unconfirmedAccountsJob } from '~/features/accounts/purge-unconfirmed.server'
import { searchIndexJob } from '~/features/admin/search/index-leads.server'
import { reversalJob } from '~/features/billing/reversal/reverse-sales.server'
import { reconcileJob } from '~/features/billing/sync/reconcile.server'
import { matchFeedJob } from '~/features/care/feed/match-feed.server'
import { feedJob } from '~/features/care/feed/refresh-feed.server'
import { convertTrialsJob } from '~/features/care/jobs/convert-trials.server'
import { watchConnectionsJob } from '~/features/care/jobs/watch-connections.server'
import { summariesJob } from '~/features/care/summaries/send-summaries.server'
import { morningMailJob } from '~/features/leads/next-steps/morning-mail.server'
import { backupJob } from '~/platform/backup/schedule.server'
import { statisticsJob } from '~/platform/db/statistics.server'
import { emptyLogJob } from '~/platform/db/write-ahead-log.server'
import { digestJob } from '~/platform/mail/digest.server'
import { outboxJobs } from '~/platform/mail/worker.server'
import { purgeJob } from '~/platform/retention/purge.server'
import type { Job } from '~/platform/scheduling/scheduler.server'

/** Everything that runs in the background of the server's process. */
export const jobs: Job[] = [
  statisticsJob,
  ...outboxJobs,
  digestJob,
  searchIndexJob,
  unconfirmedAccountsJob,
  reconcileJob,
  reversalJob,
  feedJob,
  matchFeedJob,
  convertTrialsJob,
  watchConnectionsJob,
  summariesJob,
  morningMailJob,
  backupJob,
  purgeJob,
  emptyLogJob,
]

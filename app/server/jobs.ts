import { unconfirmedAccountsJob } from '~/features/accounts/purge-unconfirmed.server'
import { searchIndexJob } from '~/features/admin/search/index-leads.server'
import { feedJob } from '~/features/audit/feed/job.server'
import { reversalJob } from '~/features/billing/reversal/job.server'
import { reconcileJob } from '~/features/billing/sync/reconcile.server'
import { convertTrialsJob } from '~/features/care/jobs/convert-trials.server'
import { matchFeedJob } from '~/features/care/jobs/match-feed.server'
import { watchConnectionsJob } from '~/features/care/jobs/watch-connections.server'
import { morningMailJob } from '~/features/leads/next-steps/morning-mail.server'
import { summariesJob } from '~/features/summaries/job.server'
import { backupJob } from '~/platform/backup/schedule.server'
import { emptyLogJob } from '~/platform/db/write-ahead-log.server'
import { digestJob } from '~/platform/mail/digest.server'
import { mailExpiryJob } from '~/platform/mail/expiry.server'
import { outboxJobs } from '~/platform/mail/worker.server'
import { purgeJob } from '~/platform/retention/purge.server'
import type { Job } from '~/platform/scheduling/jobs.server'

/** Everything that runs in the background of the server's process. */
export const jobs: Job[] = [
  ...outboxJobs,
  mailExpiryJob,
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

import { unconfirmedAccountsJob } from '~/features/accounts/purge-unconfirmed.server'
import { searchIndexJob } from '~/features/admin/search/index-leads.server'
import { feedJob } from '~/features/audit/feed/job.server'
import { reconcileJob } from '~/features/billing/sync/reconcile.server'
import { backupJob } from '~/platform/backup/schedule.server'
import { outboxJob } from '~/platform/mail/worker.server'
import { purgeJob } from '~/platform/retention/purge.server'
import type { Job } from '~/platform/scheduling/jobs.server'

/** Everything that runs in the background of the server's process. */
export const jobs: Job[] = [
  outboxJob,
  searchIndexJob,
  unconfirmedAccountsJob,
  reconcileJob,
  feedJob,
  backupJob,
  purgeJob,
]

import { setImmediate } from 'node:timers/promises'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { oldestFirst } from '~/platform/db/paging.server'
import { log } from '~/platform/logging/log.server'
import { OWNER } from '~/platform/mail/outbox.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { DAY, fromNow, HOUR } from '~/platform/time'
import { silenceAlert, suspensionAlert } from '../alerts/alerts'
import { sendAlert, sitesBeside } from '../alerts/send-alert.server'
import { liveConnection } from '../connection-state'
import { endConnection, resumed, suspendConnection } from '../connection.server'
import { carePlanOf, coverageOf, withCare, type CareSite, type Gap } from '../coverage'
import { isSilent, SUSPENSION_DAYS } from '../scan-schedule'

const PAGE = 25

const whereConnected = { connection: { endedAt: null } }

function stepFor(site: CareSite) {
  const connection = liveConnection(site)
  if (!connection) return null
  const { suspendedAt, silentAt } = connection
  if (coverageOf(site).isCovered) {
    if (suspendedAt) return 'resume'
    return !silentAt && isSilent(connection) ? 'silent' : null
  }
  if (!suspendedAt) return 'suspend'
  return suspendedAt < fromNow(-SUSPENSION_DAYS * DAY) ? 'end' : null
}

async function takeSteps(tx: Transaction, one: CareSite) {
  const [silent, suspended]: [CareSite[], { site: CareSite; gap: Gap }[]] = [[], []]
  for (const site of await sitesBeside(tx, one, whereConnected)) {
    const [step, coverage, where] = [stepFor(site), coverageOf(site), { siteId: site.id }]
    if (step === 'resume') await tx.connection.update({ where, data: resumed() })
    if (step === 'end') await endConnection(tx, site.id, 'plan')
    if (step === 'silent') {
      await tx.connection.update({ where, data: { silentAt: new Date() } })
      silent.push(site)
    }
    if (step === 'suspend' && !coverage.isCovered) {
      await suspendConnection(tx, site.id)
      suspended.push({ site, gap: coverage.gap })
    }
  }
  await sendAlert(tx, silenceAlert(silent))
  // Unless a plan runs, this is no news to the owner, who has had the billing mail.
  await sendAlert(tx, suspensionAlert(suspended), carePlanOf(one.organization) ? [] : [OWNER])
}

async function watchConnections(stopping: AbortSignal) {
  const sites = oldestFirst(PAGE, ({ after, ...page }) =>
    db().site.findMany({ ...page, where: { ...whereConnected, ...after }, include: withCare }),
  )
  let count = 0
  for await (const site of sites) {
    if (stopping.aborted) return
    count++
    if (stepFor(site)) await transact((tx) => takeSteps(tx, site))
    await setImmediate()
  }
  if (count > 0) log().info({ count }, 'Connections checked')
}

/** Notices the sites that have gone silent, and those whose plan has ended or begun again. */
export const watchConnectionsJob: Job = {
  name: 'connections',
  every: HOUR,
  needsRightDate: true,
  run: watchConnections,
}

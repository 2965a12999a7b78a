import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { payerOf } from '~/features/organizations/organization.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { DAY, fromNow } from '~/platform/time'
import { disconnectionAlert } from '../alerts/alerts'
import { sendAlert } from '../alerts/send-alert.server'
import { endConnection, openConnection, recordContact } from '../connection.server'
import { coverageOf, type CareSite } from '../coverage'
import { putOnPlan } from '../manage-sites.server'
import { isSameSite } from '../site-url'
import { standingOf } from './answer.server'
import { siteOfSecret, type Secret } from './credential.server'
import { askAboutMove, connectedSite, lookUpSite, pairSite, reloadSite } from './find-site.server'
import type { PairingCode } from './pairing-code.server'
import {
  connectionEnded,
  needsOwnCode,
  notCovered,
  otherSite,
  trialIsTaken,
} from './refusals.server'

/** Anyone can request an audit in a member's name, so only the customer's own codes add to the plan. */
async function mayJoinPlan(tx: Transaction, code: PairingCode, site: CareSite) {
  if (site.connection) return false
  if ('siteId' in code) return true
  const { organizationId } = site
  if (!organizationId || (await payerOf(tx, code.lead.id)) !== organizationId) return false
  // A lead's code cannot reach such a site, and must not make a second one beside it.
  const closed = await tx.site.findMany({ where: { organizationId, hasOwnCode: true } })
  if (closed.some(({ url }) => isSameSite(url, site.url))) throw needsOwnCode()
  return true
}

async function joinTrial(tx: Transaction, { id, lead }: CareSite) {
  if (lead?.kind !== 'trial') return
  const others = {
    leadId: lead.id,
    id: { not: id },
    careSince: null,
    connection: { endedAt: null },
  }
  if ((await tx.site.count({ where: others })) > 0) throw trialIsTaken()
  const data = { trialEndsAt: lead.trialEndsAt ?? fromNow(FREE_TRIAL_DAYS * DAY) }
  await tx.lead.update({ where: { id: lead.id }, data })
}

/** What the team or staff have ended, only a code that they have since made can begin again. */
function refuseOldCode(code: PairingCode, { connection }: CareSite) {
  const isEndedHere = connection?.endedBy === 'team' || connection?.endedBy === 'staff'
  if (!isEndedHere || !connection.endedAt) return
  if ('lead' in code || code.issuedAt < connection.endedAt) throw connectionEnded(connection)
}

export async function connect(code: PairingCode, url: string) {
  const known = await lookUpSite(code, url)
  if (known) refuseOldCode(code, known)
  return transact(async (tx) => {
    const paired = await pairSite(tx, code, url, { isConnecting: true })
    const isOnPlan =
      paired.careSince ?? ((await mayJoinPlan(tx, code, paired)) && !(await putOnPlan(tx, paired)))
    if (!isOnPlan) await joinTrial(tx, paired)

    const site = await reloadSite(tx, paired.id)
    const coverage = coverageOf(site)
    if (!coverage.isCovered) throw notCovered(site, coverage.gap)
    await tx.site.update({ where: { id: site.id }, data: { url, movingTo: null } })
    const { secret, connection } = await openConnection(tx, site.id)
    return { secret, ...standingOf(site, connection, coverage) }
  })
}

/** A site that no plan covers is heard all the same, so the refusal follows the commit. */
export async function checkIn(secret: Secret, url: string) {
  const { site, connection, coverage } = await transact(async (tx) => {
    const site = await connectedSite(tx, secret, url)
    const coverage = coverageOf(site)
    if (site.url !== url) await tx.site.update({ where: { id: site.id }, data: { url } })
    return { site, coverage, connection: await recordContact(tx, site.connection, coverage) }
  })
  if (!coverage.isCovered) throw notCovered(site, coverage.gap)
  return standingOf(site, connection, coverage)
}

/** A copy of the site holds the same secret, so only the team can say that it has moved. */
export async function announceMove(secret: Secret, url: string) {
  await transact(async (tx) => {
    const site = await siteOfSecret(tx, secret)
    if (site.connection.endedAt || isSameSite(site.url, url)) return
    await askAboutMove(tx, site, url)
  })
  return checkIn(secret, url)
}

export const disconnect = (secret: Secret, url: string) =>
  transact(async (tx) => {
    const site = await siteOfSecret(tx, secret)
    if (site.connection.endedAt) return {}
    if (!isSameSite(site.url, url)) throw otherSite(site, url)
    await endConnection(tx, site.id, 'site')
    // It is what an intruder would do first, so a paying customer is told.
    if (site.careSince && coverageOf(site).isCovered) await sendAlert(tx, disconnectionAlert(site))
    return {}
  })

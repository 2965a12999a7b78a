// How a site's care stands, in words that suit both its team and staff.
import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { careStateOf, liveConnection, type CareState } from '~/features/care/connection-state'
import { carePlanOf, coverageOf, hasRoom, type CareSite } from '~/features/care/coverage'
import { nextScanAt, SUSPENSION_DAYS } from '~/features/care/scan-schedule'
import type { EndedBy } from '~/platform/db/generated/client'
import { plural } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'

export type Standing = {
  /** `attention`: care is due to it, and something is in the way. `fault`: care has stopped. */
  tone: 'good' | 'attention' | 'fault' | 'neutral'
  label: string
  advice: string
  link?: { label: string; href: string }
}

const PLANS = { label: 'Compare plans', href: '/plans' }

const LARGER_PLAN = { label: 'Ask for a larger plan', href: '/contact' }

const ENDED_BY: Record<EndedBy, string> = {
  site: 'An administrator disconnected it in wp-admin',
  team: 'Someone on the team disconnected it',
  staff: 'Our staff disconnected it',
  plan: `After ${SUSPENSION_DAYS} days with no plan, its connection ended`,
}

function connected(site: CareSite): Standing {
  const coverage = coverageOf(site)
  if (coverage.isCovered && coverage.trialEndsAt) {
    const [label, ends] = ['On a free trial', formatDate(coverage.trialEndsAt)]
    const until = `It is scanned daily until its free trial ends, on ${ends}.`
    if (!carePlanOf(site.organization))
      return { tone: 'good', label, advice: `${until} A plan keeps the scans going.`, link: PLANS }
    if (hasRoom(site.organization)) {
      const advice = `${until} The plan has room for it. Put it on the plan to keep the scans going.`
      return { tone: 'attention', label, advice }
    }
    const advice = `${until} The scans then stop, since the plan is full. An owner can remove another site, or ask for a larger plan.`
    return { tone: 'attention', label, advice, link: LARGER_PLAN }
  }
  const advice = `It is scanned ${carePlanOf(site.organization)?.scans}, and its software is matched against each newly disclosed flaw.`
  return { tone: 'good', label: 'Connected', advice }
}

const dateOf = (date?: Date | null) => (date ? formatDate(date) : 'an unknown date')

const standings: Record<CareState, (site: CareSite) => Standing> = {
  connected,
  moving: () => ({
    tone: 'attention',
    label: 'Move to confirm',
    advice:
      'Its plugin has called from a new address. We take no scan from there until someone confirms the move.',
  }),
  silent: ({ connection }) => ({
    tone: 'fault',
    label: 'Gone silent',
    advice: `Its scans have stopped arriving, and we last heard from its plugin on ${dateOf(connection?.lastSeenAt)}. Check that the site is up and the plugin active. The plugin’s screen in wp-admin says whether WP-Cron is running.`,
  }),
  waiting: () => ({
    tone: 'attention',
    label: 'Not connected yet',
    advice: 'Scheduled scans start once an administrator installs the plugin and connects it.',
  }),
  disconnected: ({ connection }) => ({
    tone: 'attention',
    label: 'Disconnected',
    advice: `${ENDED_BY[connection?.endedBy ?? 'site']} on ${dateOf(connection?.endedAt)}. It gets no scans or alerts until it is connected again, with a new pairing code.`,
  }),
  over_limit: ({ organization, careSince }) => ({
    tone: careSince ? 'attention' : 'neutral',
    label: careSince ? 'Over the plan’s limit' : 'Not on the plan',
    advice: `The plan covers ${plural(carePlanOf(organization)?.maxSites ?? 0, 'site')}, and has no room for this one, so it gets no scheduled scans. An owner can remove another site, or ask for a larger plan.`,
    link: LARGER_PLAN,
  }),
  not_on_plan: () => ({
    tone: 'neutral',
    label: 'Not on the plan',
    advice: 'The plan has room for it. Put it on the plan for scheduled scans and alerts.',
  }),
  trial_ended: ({ lead }) => ({
    tone: 'neutral',
    label: 'Free trial ended',
    advice: `Its daily scans stopped on ${dateOf(lead?.trialEndsAt)}. Its reports stay, and with a plan the scans can carry on.`,
    link: PLANS,
  }),
  plan_ended: () => ({
    tone: 'attention',
    label: 'Plan ended',
    advice:
      'The plan has ended or is paused, so scheduled scans have stopped. Its reports stay. An owner can renew the plan.',
    link: { label: 'Go to your account', href: '/account' },
  }),
  no_plan: ({ lead }) =>
    lead?.kind === 'trial'
      ? {
          tone: 'attention',
          label: 'Free trial not started',
          advice: `Its ${FREE_TRIAL_DAYS} days of daily scans start when an administrator selects “Set up scheduled scans” in the plugin, and agrees.`,
        }
      : {
          tone: 'neutral',
          label: 'Scanned on request',
          advice:
            'An administrator can scan it from wp-admin. Scheduled scans and alerts come with a plan.',
          link: PLANS,
        },
}

export const standingOf = (site: CareSite) => standings[careStateOf(site)](site)

export function nextScanOf(site: CareSite) {
  const [coverage, connection] = [coverageOf(site), liveConnection(site)]
  if (!coverage.isCovered) return 'None scheduled'
  if (!connection) return 'Once it is connected'
  if (site.movingTo) return 'Depends on the move'
  if (connection.suspendedAt) return 'At its next daily check-in'
  const due = nextScanAt(connection, coverage.scans)
  if (careStateOf(site) === 'silent' && due <= new Date()) return 'Overdue'
  if (coverage.trialEndsAt && due > coverage.trialEndsAt) return 'None before the trial ends'
  return due > new Date() ? formatDateTime(due) : 'Due now'
}

import { db } from '../db/client.server'
import type { MailBudget } from '../db/generated/client'
import { steadyNow } from '../scheduling/clock.server'
import { createRateLimit, scaled } from '../security/rate-limit.server'
import { fromNow, HOUR, MINUTE } from '../time'

/** What the limits say of one mail: the budget that it was counted in, or why it stays back. */
export type Clearance = {
  budget?: MailBudget
  hold?: 'honeypot' | 'budget' | 'recipient' | 'digest'
}

/** Counts by the minute, so that no 60 minutes hold more than the limit. */
function siteCount(limit: number) {
  const byMinute = new Map<number, number>()
  const add = (minute: number, count: number) =>
    void byMinute.set(minute, (byMinute.get(minute) ?? 0) + count)
  return {
    add,
    /** Counts one mail and returns how to undo that, or null if only `reserved` places are left. */
    take(reserved = 0) {
      const now = Math.floor(steadyNow() / MINUTE)
      let used = 0
      for (const [minute, count] of byMinute) {
        if (minute < now - HOUR / MINUTE) byMinute.delete(minute)
        else used += count
      }
      if (used >= scaled(limit - reserved)) return null
      add(now, 1)
      return () => add(now, -1)
    },
  }
}

const hourly = (limit: number) =>
  createRateLimit({
    limit,
    window: HOUR,
    reason: 'Too many requests were made for this email address.',
  })

/** `reserved` of the site's places are for each network's first two requests of the hour. */
const share = (counts: { site: number; reserved: number; network: number }) => ({
  site: siteCount(counts.site),
  reserved: counts.reserved,
  network: hourly(counts.network),
  firstRequests: hourly(2),
})

/** Mail to unconfirmed emails, 220 an hour in all. Junk of one kind uses up only its own share. */
const shares = {
  leads: share({ site: 80, reserved: 40, network: 25 }),
  signUps: share({ site: 50, reserved: 25, network: 20 }),
  /** Apart, so that customers' sign-in links do not hold a newcomer's confirmation. */
  links: share({ site: 20, reserved: 10, network: 10 }),
  /** Invitations and changes of email, which only someone who is signed in can cause. */
  members: share({ site: 30, reserved: 10, network: 20 }),
  reports: share({ site: 20, reserved: 10, network: 10 }),
  /** Apart, and with no reserve, because each site counts as a network and anyone can add one. */
  trialAlerts: share({ site: 20, reserved: 0, network: 10 }),
}

/** One IPv6 customer can hold a /48, which is 65,536 of the networks that `ip` names. */
const widerNetwork = (ip: string) => ip.split(':', 3).join(':')

const notifications = siteCount(30)

/** Prefix the key with the kind of form, so that junk sent to one form cannot close another. */
export const recipientRateLimit = hourly(20)

/** Run before the first request, so that a restart does not refill the site's budgets. */
export async function loadBudgets() {
  const counts = Object.entries(shares).map(([name, { site }]) => [name, site] as const)
  for (const [budget, count] of [...counts, ['notifications', notifications] as const]) {
    const minutes = await db().$queryRaw<{ minute: bigint; used: bigint }[]>`
      SELECT unixepoch(created_at) / 60 AS minute, count(*) AS used FROM outbox
      WHERE budget = ${budget} AND created_at > ${fromNow(-HOUR - MINUTE)}
        AND created_at < ${fromNow(MINUTE)} GROUP BY 1`
    for (const { minute, used } of minutes) count.add(Number(minute), Number(used))
  }
}

/** For mail that no budget covers. */
export const unlessFlagged = (flagged: boolean): Clearance => (flagged ? { hold: 'honeypot' } : {})

/**
 * Clears the mail that one post causes, in memory. Pass `refund` to the transaction's `catch`.
 * A flagged post counts against nothing, since none of its mail leaves.
 */
export function mailAllowance({ ip, flagged }: { ip: string; flagged: boolean }) {
  const undo: (() => void)[] = []

  function takeFromSite(count: typeof notifications, reserved = 0) {
    const giveBack = count.take(reserved)
    if (giveBack) undo.push(giveBack)
    return Boolean(giveBack)
  }

  function takeFrom(limit: typeof recipientRateLimit, key: string) {
    const isTaken = limit.tryTake(key)
    if (isTaken) undo.push(() => limit.refund(key))
    return isTaken
  }

  return {
    /**
     * The place stays taken even if no mail is needed after all. Otherwise the room that is left
     * would show whether an email has an account.
     */
    toUnconfirmed(budget: keyof typeof shares): Clearance {
      if (flagged) return { hold: 'honeypot' }
      const { site, reserved, network, firstRequests } = shares[budget]
      const isFirst = takeFrom(firstRequests, widerNetwork(ip))
      const hasRoom = takeFrom(network, ip) && takeFromSite(site, isFirst ? 0 : reserved)
      return hasRoom ? { budget } : { hold: 'budget' }
    },
    toRecipient(key: string): Clearance {
      if (flagged) return { hold: 'honeypot' }
      return takeFrom(recipientRateLimit, key) ? {} : { hold: 'recipient' }
    },
    /** For a notification that a stranger can cause. */
    toOwner(): Clearance {
      if (flagged) return { hold: 'honeypot' }
      return takeFromSite(notifications) ? { budget: 'notifications' } : { hold: 'digest' }
    },
    refund(error: unknown): never {
      for (const giveBack of undo.splice(0)) giveBack()
      throw error
    },
  }
}

export type MailAllowance = ReturnType<typeof mailAllowance>

import { db, transact, type Transaction } from '~/platform/db/client.server'
import { SESSION_COOKIE, writeCookie } from '~/platform/http/cookies.server'
import { log } from '~/platform/logging/log.server'
import { randomToken, sha256 } from '~/platform/security/crypto.server'
import { DAY, MINUTE, formatDateTime } from '~/platform/time'

export const CUSTOMER_TIMEOUTS = { idle: 7 * DAY, absolute: 30 * DAY }
export const STAFF_TIMEOUTS = { idle: DAY, absolute: 7 * DAY }

/** A page view writes to the database at most this often. */
const TOUCH_INTERVAL_MS = 5 * MINUTE

const timeoutsFor = (user: { isStaff: boolean }) =>
  user.isStaff ? STAFF_TIMEOUTS : CUSTOMER_TIMEOUTS

function expiry(user: { isStaff: boolean }, createdAt: Date) {
  const { idle, absolute } = timeoutsFor(user)
  return new Date(Math.min(Date.now() + idle, createdAt.getTime() + absolute))
}

const sessionCookie = (token: string, lifetime: number) =>
  writeCookie(SESSION_COOKIE, token, lifetime)

export const clearSessionCookie = () => sessionCookie('', 0)

/** Returns the `Set-Cookie` value. */
export async function createSession(
  tx: Transaction,
  user: { id: string; isStaff: boolean },
  details: { device: string; passedTotp: boolean },
) {
  const token = randomToken()
  const expiresAt = expiry(user, new Date())
  await tx.session.create({
    data: { ...details, tokenHash: sha256(token), userId: user.id, expiresAt },
  })
  return sessionCookie(token, timeoutsFor(user).absolute)
}

/**
 * After a password or second-factor change: ends the other sessions and rotates this one's token.
 */
export async function keepOnlySession(tx: Transaction, { id, user }: Session, passedTotp: boolean) {
  const token = randomToken()
  await endOtherSessions(tx, { id, user })
  await tx.session.update({ where: { id }, data: { tokenHash: sha256(token), passedTotp } })
  return sessionCookie(token, timeoutsFor(user).absolute)
}

const endOtherSessions = (tx: Transaction, { id, user }: Pick<Session, 'id' | 'user'>) =>
  tx.session.deleteMany({ where: { userId: user.id, id: { not: id } } })

export const endSessions = (tx: Transaction, userId: string) =>
  tx.session.deleteMany({ where: { userId } })

/** Returns whose session it was, if there was one. */
export async function endSession(tx: Transaction, token: string | undefined) {
  const session = token && (await tx.session.findUnique({ where: { tokenHash: sha256(token) } }))
  return session ? (await tx.session.delete({ where: { id: session.id } })).userId : null
}

export async function hasEnded(token: string) {
  const where = { tokenHash: sha256(token) }
  const session = await db().session.findUnique({ where, select: { expiresAt: true } })
  return !session || session.expiresAt <= new Date()
}

/** The live session behind a cookie's token. Using it extends its idle timeout. */
export async function findSession(token: string | undefined) {
  if (!token) return null
  const session = await db().session.findUnique({
    where: { tokenHash: sha256(token) },
    include: { user: { omit: { passwordHash: true, totpSeed: true, totpLastStep: true } } },
  })
  if (!session || session.expiresAt <= new Date()) return null
  const { id, user, createdAt, lastSeenAt } = session
  if (!user.emailConfirmedAt || (user.totpEnabledAt && !session.passedTotp)) return null

  if (Date.now() - lastSeenAt.getTime() > TOUCH_INTERVAL_MS) {
    const data = { lastSeenAt: new Date(), expiresAt: expiry(user, createdAt) }
    // Not awaited: a locked or full database must not hold up a page that only reads.
    transact((tx) => tx.session.updateMany({ where: { id }, data })).catch((error: unknown) =>
      log().warn({ error }, 'A session could not be extended'),
    )
  }
  return session
}

export type Session = NonNullable<Awaited<ReturnType<typeof findSession>>>

/** A user without their secrets. */
export type SignedInUser = Session['user']

export async function listSessions(current: Session) {
  const sessions = await db().session.findMany({
    where: { userId: current.userId, expiresAt: { gt: new Date() } },
    orderBy: { lastSeenAt: 'desc' },
  })
  return sessions
    .map(({ id, device, createdAt, lastSeenAt }) => ({
      id,
      device: device ?? 'Unknown browser',
      signedIn: formatDateTime(createdAt),
      lastSeen: formatDateTime(lastSeenAt),
      isCurrent: id === current.id,
    }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent))
}

export type SessionRow = Awaited<ReturnType<typeof listSessions>>[number]

export const signOutOthers = (session: Session) => transact((tx) => endOtherSessions(tx, session))

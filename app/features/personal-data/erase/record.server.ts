// What an erasure leaves in `erasures`, so that a restore can repeat it.
import type { Transaction } from '~/platform/db/client.server'
import { keyedHash, sha256 } from '~/platform/security/crypto.server'
import type { TextRef } from '../mentions/places.server'
import type { Subject } from '../subject.server'

/** Ids are hashed too, since logs and Polar have them beside a name. They cannot be guessed. */
export const hashOfId = sha256

/** Not the hash of a suppression, so that the two tables cannot be joined. */
export const hashOfEmail = (email: string, hash = keyedHash) => hash(`erased ${email}`)

/**
 * A backup may be older than their account, so their emails are recorded too. Each is theirs only
 * until now: whoever uses it later is someone else.
 */
export const personTarget = ({ user, callerId, periods }: Subject) => ({
  kind: 'person' as const,
  user: user && hashOfId(user.id),
  caller: callerId && hashOfId(callerId),
  tenures: periods.map(({ email, createdAt: { gt, lte = new Date() } }) => ({
    email: hashOfEmail(email),
    after: gt?.toISOString(),
    until: lte.toISOString(),
  })),
})

export const organizationTarget = (id: string, lastMemberId: string) => ({
  kind: 'organization' as const,
  organization: hashOfId(id),
  user: hashOfId(lastMemberId),
})

export type PersonTarget = ReturnType<typeof personTarget>

export type Target =
  PersonTarget | ReturnType<typeof organizationTarget> | ({ kind: 'edit' } & TextRef)

export const recordErasure = (tx: Transaction, target: Target) =>
  tx.erasure.create({ data: { target: JSON.stringify(target) } })

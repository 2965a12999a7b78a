import type { Transaction } from '../db/client.server'
import { insertRow } from '../db/direct.server'
import type { Prisma } from '../db/generated/client'
import { fromNow } from '../time'
import { randomToken, sha256 } from './crypto.server'

export type TokenKind = { purpose: string; lifetime: number }

type Subject = { leadId?: string; userId?: string; siteId?: string; data?: string }

/** Returns the secret. Only its hash is stored, so each link or mail needs a new one. */
export async function issueToken(tx: Transaction, kind: TokenKind, subject: Subject) {
  const secret = randomToken()
  insertRow(tx, 'tokens', {
    ...subject,
    hash: sha256(secret),
    purpose: kind.purpose,
    expiresAt: fromNow(kind.lifetime),
    createdAt: new Date(),
  } satisfies Prisma.TokenCreateManyInput)
  return secret
}

/** Looks a token up without consuming it, which is all that a GET may do. */
export async function findToken(tx: Transaction, kind: TokenKind, secret: string) {
  const token = await tx.token.findUnique({ where: { hash: sha256(secret) } })
  if (token?.purpose !== kind.purpose) return null
  return { ...token, isExpired: token.expiresAt <= new Date() }
}

export async function consumeToken(tx: Transaction, kind: TokenKind, secret: string) {
  const token = await findToken(tx, kind, secret)
  if (!token || token.isExpired) return null
  return tx.token.delete({ where: { hash: token.hash } })
}

import type { Transaction } from '../db/client.server'
import { runSql, storedTime } from '../db/direct.server'
import { execute } from '../db/server-connection.server'
import { sessionToken } from '../http/cookies.server'
import { POST_RESULT_LIFETIME } from '../retention/periods'
import { decrypt, encrypt, keyedHash } from '../security/crypto.server'
import { fromNow, MINUTE } from '../time'
import { pagePath } from './action-url'
import { readPostCookie } from './post-id.server'

/** Once the answer has arrived, only a second click is a repeat. Later it is a new request. */
const ONCE_RECEIVED_MS = 2 * MINUTE

export type Post = { request: Request; id: string; key: string }

type Result = {
  /** A hash of the fields. */
  answers: string
  session: string
  status: number
  headers: [string, string][]
}

export const postOf = (request: Request, id: string): Post => ({
  request,
  id,
  key: keyedHash(`post ${id} ${pagePath(request.url)}`),
})

const sessionOf = (request: Request) => sessionToken(request) ?? ''

/** The answer to the latest post under this id, if this is the browser that sent it. */
export function findResult({ request, id, key }: Post) {
  const wasReceived = readPostCookie(request).receivedKey === key
  const mustOutlast = fromNow(wasReceived ? POST_RESULT_LIFETIME - ONCE_RECEIVED_MS : 0)
  // Every post asks, so this does not wait for the connection. It meets no uncommitted result,
  // because the caller first waits for any post under the same key.
  const sql = 'SELECT body FROM post_results WHERE key = ? AND expires_at > ?'
  const [body] = execute(sql, [key, storedTime(mustOutlast)]).rows[0] ?? []
  if (typeof body !== 'string') return null
  const { answers, session, ...init }: Result = JSON.parse(decrypt(body, id))
  // An answer that arrived may have changed the session.
  const isSender = wasReceived || session === sessionOf(request)
  return isSender ? { answers, response: new Response(null, init) } : null
}

export function saveResult(
  tx: Transaction,
  { request, id, key }: Post,
  answers: string,
  { status, headers }: Pick<Response, 'status' | 'headers'>,
) {
  const result: Result = { answers, session: sessionOf(request), status, headers: [...headers] }
  const body = encrypt(JSON.stringify(result), id)
  const { receivedKey } = readPostCookie(request)
  // The browser got that answer and has moved on, so the same form again is a new wish.
  if (receivedKey) runSql(tx, 'DELETE FROM post_results WHERE key = ?', receivedKey)
  const sql = 'REPLACE INTO post_results (key, body, expires_at) VALUES (?, ?, ?)'
  runSql(tx, sql, key, body, fromNow(POST_RESULT_LIFETIME))
}

import { createHash } from 'node:crypto'
import { transact, type Transaction } from '../db/client.server'
import { clientIp, requestLog } from '../http/request-context.server'
import { createRateLimit } from '../security/rate-limit.server'
import { MINUTE } from '../time'
import { browserOf, newPostId, postCookie, postIdIn, readPostCookie } from './post-id.server'
import { findResult, postOf, saveResult, type Post } from './post-results.server'

// Some actions have no limit of their own, because they store nothing.
const saveRateLimit = createRateLimit({ limit: 120, window: MINUTE, reason: 'Too many results.' })

/** By key, so that the second click of a double click waits for the first. */
const inFlight = new Map<string, Promise<unknown>>()

/** The post whose action is running, for `transactAndKeepAnswer`. */
const running = new WeakMap<Request, { post: Post; answers: string; cookie: string }>()

/** Anything else is a rejection, which changed nothing and may go otherwise next time. */
const isSuccess = (answer: unknown): answer is Response =>
  answer instanceof Response && answer.status === 303

async function hashOf(fields: FormData) {
  const hash = createHash('sha256')
  for (const [name, value] of fields) {
    const text = typeof value === 'string' ? value : await value.text()
    // A browser's own post sends a line break as CR LF, and a script's as LF.
    hash.update(JSON.stringify([name, text.replaceAll('\r\n', '\n')]))
  }
  return hash.digest('hex')
}

/** A fault in keeping results must not fail a post, or hide one that was carried out. */
async function orNull<Value>({ request }: Post, work: () => Value | Promise<Value>) {
  try {
    return await work()
  } catch (error) {
    requestLog(request).warn({ error }, 'The result of a post could not be read or kept')
    return null
  }
}

async function answer<Answer>(post: Post, fields: FormData, action: () => Promise<Answer>) {
  const answers = await hashOf(fields)
  const earlier = await orNull(post, () => findResult(post))
  if (earlier?.answers === answers) return earlier.response

  const cookie = postCookie(newPostId(browserOf(post.id)), post.key)
  running.set(post.request, { post, answers, cookie })
  const response = await action()
  if (isSuccess(response)) {
    response.headers.append('Set-Cookie', cookie)
    if (saveRateLimit.tryTake(clientIp(post.request))) {
      await orNull(post, () => transact(async (tx) => saveResult(tx, post, answers, response)))
    }
  }
  return response
}

/**
 * Like `transact`, for work that spends a link or a code and returns the action's answer. That is
 * kept in the same commit, so no crash leaves the link spent and its answer lost.
 */
export const transactAndKeepAnswer = <Answer>(
  request: Request,
  work: (tx: Transaction) => Promise<Answer>,
) =>
  transact(async (tx) => {
    const response = await work(tx)
    const current = running.get(request)
    if (current && isSuccess(response)) {
      const headers = new Headers([...response.headers, ['Set-Cookie', current.cookie]])
      saveResult(tx, current.post, current.answers, { status: response.status, headers })
    }
    return response
  })

/** Runs an action, unless the post repeats the latest one under its id: that gets the same answer. */
export async function runOrReplay<Answer>(
  request: Request,
  fields: FormData,
  action: () => Promise<Answer>,
) {
  const id = postIdIn(fields)
  if (!id) return action()
  const post = postOf(request, id)
  const run = () => answer(post, fields, action)
  const turn = inFlight.get(post.key)?.then(run, run) ?? run()
  inFlight.set(post.key, turn)
  try {
    return await turn
  } finally {
    if (inFlight.get(post.key) === turn) inFlight.delete(post.key)
  }
}

/**
 * For a page that finds its link or session spent: the answer to this browser's post to the page,
 * if that never arrived. Copied cookies can ask for it too, so pass its own cookies on only when
 * the URL holds a secret.
 */
export async function lostAnswer(request: Request) {
  const { postId } = readPostCookie(request)
  if (request.method !== 'GET' || !postId) return null
  const post = postOf(request, postId)
  await inFlight.get(post.key)?.catch(() => null)
  return (await orNull(post, () => findResult(post)))?.response ?? null
}

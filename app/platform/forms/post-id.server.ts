import { readCookie, writeCookie } from '../http/cookies.server'
import { randomToken } from '../security/crypto.server'
import { DAY } from '../time'
import { POST_ID } from './definition'

// A post id is two random halves. The first stays the same for one browser. The second changes
// whenever the answer to a post reaches it. A cookie carries the id from page to page, so a form
// that Back or reload has fetched again still has the id under which it was sent.

const COOKIE = 'post'
const HALF = 40
const FORMAT = /^[0-9a-f]{80}$/

const asPostId = (value: unknown) =>
  typeof value === 'string' && FORMAT.test(value) ? value : null

export const postIdIn = (fields: FormData) => asPostId(fields.get(POST_ID))

export const browserOf = (postId: string) => postId.slice(0, HALF)

export const newPostId = (browser = randomToken()) => browser + randomToken()

/** `receivedKey` names the last result that reached this browser. */
export function readPostCookie(request: Request) {
  const value = readCookie(request.headers.get('Cookie'), COOKIE) ?? ''
  const [postId, receivedKey] = value.split('.')
  return { postId: asPostId(postId), receivedKey }
}

export const postCookie = (postId: string, receivedKey?: string) =>
  writeCookie(COOKIE, receivedKey ? `${postId}.${receivedKey}` : postId, DAY)

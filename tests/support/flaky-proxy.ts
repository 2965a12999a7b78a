import { request, type IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { listenOnLoopback } from '../../dev/stand-ins/loopback'

/** Called once the site has answered. It may wait, and `cut` drops the connection unanswered. */
type Fate = (request: IncomingMessage) => 'cut' | 'pass' | Promise<'cut' | 'pass'>

const pass: Fate = () => 'pass'

/**
 * A bad connection to a site that has TRUST_PROXY=1. Every request comes from a new network, as
 * from a phone that keeps losing its signal. With `editPage`, it also changes each page's HTML.
 */
export async function startFlakyProxy(site: { url: string }, editPage?: (html: string) => string) {
  let count = 0
  const state = { onPost: pass, onGet: pass, postsAnswered: 0 }

  const server = await listenOnLoopback(async (incoming, outgoing) => {
    const { method, url } = incoming
    count += 1
    const headers = { ...incoming.headers, 'x-forwarded-for': `2001:db8:${count.toString(16)}::1` }
    if (editPage) headers['accept-encoding'] = 'identity'
    const body = await buffer(incoming)
    const answer = await new Promise<IncomingMessage>((resolve, reject) => {
      request(site.url + url, { method, headers }, resolve)
        .on('error', reject)
        .end(body)
    })
    let content = await buffer(answer)
    if (editPage && answer.headers['content-type']?.startsWith('text/html')) {
      content = Buffer.from(editPage(content.toString()))
      delete answer.headers['content-length']
    }
    if (method === 'POST') state.postsAnswered += 1
    const fate = await (method === 'POST' ? state.onPost : state.onGet)(incoming)
    if (fate === 'cut') outgoing.destroy()
    else outgoing.writeHead(answer.statusCode ?? 502, answer.headers).end(content)
  })

  const mend = () => void Object.assign(state, { onPost: pass, onGet: pass })
  return Object.assign(state, server, { mend })
}

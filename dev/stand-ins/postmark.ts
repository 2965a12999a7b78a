import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Message, Models } from 'postmark'
import { listenOnLoopback, sendHtml, sendJson } from './loopback'
import { inboxPage } from './postmark-inbox'

const TOKEN = 'stand-in-server-token'
const WEBHOOK_SECRET = 'stand-in-webhook-secret'

const BATCH_LIMIT = 500

// A display name may hold punctuation only inside quotes.
const SENDER =
  /^(?:(?:"(?:[^"\\]|\\.)*"|[^",;:<>@()[\]\\]*) *<([^\s<>]+@[^\s<>]+)>|([^\s<>,]+@[^\s<>,]+))$/

const refuse = (response: ServerResponse, status: number, ErrorCode: number, Message: string) =>
  sendJson(response, status, { ErrorCode, Message } satisfies Models.DefaultResponse)

const faults = {
  down: (response: ServerResponse) => response.destroy(),
  stall: () => {},
  error: (response: ServerResponse) => refuse(response, 500, 0, 'Internal server error'),
  'rate-limit': (response: ServerResponse) => refuse(response, 429, 0, 'Rate limit exceeded'),
  'not-approved': (response: ServerResponse) => refuse(response, 422, 412, 'Account is pending'),
  'html-200': (response: ServerResponse) => sendHtml(response, '<h1>Gateway</h1>'),
  'error-200': (response: ServerResponse) => refuse(response, 200, 100, 'Maintenance'),
}

export type PostmarkFault = keyof typeof faults

export type Delivered = Message & { MessageID: string }

/** Speaks as much of Postmark's API as the site uses, and shows what it was sent at `/`. */
export async function startPostmark(port?: number) {
  const state = {
    messages: [] as Delivered[],
    fault: null as PostmarkFault | null,
    inactive: new Set<string>(),
    /** Senders for which the account has no confirmed signature. */
    unverified: new Set<string>(),
    /** Recipients for whom the whole call is refused, and not their message alone. */
    fatal: new Set<string>(),
    /** How long it takes to accept a call. */
    delayMs: 0,
    requests: 0,
    server: { Name: 'Stand-in', TrackOpens: false, TrackLinks: 'None' },
  }

  function problemWith({ To = '', From = '', Metadata = {} }: Message) {
    const invalid = (Message: string) => ({ ErrorCode: 300, Message })
    const [, named, bare] = SENDER.exec(From) ?? []
    const sender = named ?? bare
    if (!sender) return invalid(`Error parsing 'From': Illegal email address '${From}'.`)
    if (state.unverified.has(sender)) return invalid(`Invalid 'From' address: '${sender}'.`)
    if (!/^[!-~]+@[a-z0-9.-]+$/i.test(To)) return invalid(`Invalid 'To' address: '${To}'.`)
    if (Object.keys(Metadata).some((key) => key.length > 20)) return invalid('Invalid metadata')
    if (!state.inactive.has(To)) return null
    return { ErrorCode: 406, Message: `Found inactive addresses: ${To}.` }
  }

  function acceptOne(message: Message): Models.DefaultResponse | Models.MessageSendingResponse {
    const problem = problemWith(message)
    if (problem) return problem
    const MessageID = randomUUID()
    state.messages.push({ ...message, MessageID })
    const SubmittedAt = new Date().toISOString()
    return { To: message.To, SubmittedAt, MessageID, ErrorCode: 0, Message: 'OK' }
  }

  async function accept(request: IncomingMessage, response: ServerResponse) {
    const body = (await json(request)) as Message | Message[]
    state.requests += 1
    if (state.fault) return faults[state.fault](response)
    if (Array.isArray(body) !== (request.url === '/email/batch')) {
      return refuse(response, 422, 402, 'Invalid JSON')
    }
    if (state.delayMs) await sleep(state.delayMs)
    if (!Array.isArray(body)) {
      const reply = acceptOne(body)
      return sendJson(response, reply.ErrorCode ? 422 : 200, reply)
    }
    if (body.length > BATCH_LIMIT) return refuse(response, 422, 410, 'Too many batch messages')
    if (body.some(({ To = '' }) => state.fatal.has(To))) {
      return refuse(response, 422, 300, 'Invalid email request')
    }
    sendJson(response, 200, body.map(acceptOne))
  }

  function answerApi(request: IncomingMessage, response: ServerResponse) {
    if (request.headers['x-postmark-server-token'] !== TOKEN) {
      return refuse(response, 401, 10, 'No valid server token was supplied')
    }
    if (request.url !== '/server') return accept(request, response)
    return state.fault ? faults[state.fault](response) : sendJson(response, 200, state.server)
  }

  const server = await listenOnLoopback((request, response) => {
    if (/^\/(email|email\/batch|server)$/.test(request.url ?? ''))
      return answerApi(request, response)
    const [, index, asText] = /^\/messages\/(\d+)(\.txt)?$/.exec(request.url ?? '') ?? []
    const message = state.messages[Number(index)]
    if (!message) return sendHtml(response, inboxPage(state.messages))
    if (!asText) return sendHtml(response, message.HtmlBody ?? '')
    response.writeHead(200, { 'Content-Type': 'text/plain; charset=utf-8' }).end(message.TextBody)
  }, port)

  const settings = {
    POSTMARK_SERVER_TOKEN: TOKEN,
    POSTMARK_API_URL: server.url,
    POSTMARK_WEBHOOK_SECRET: WEBHOOK_SECRET,
  }
  return Object.assign(state, server, { settings })
}

import { z } from 'zod'
import { siteUrl } from '~/features/audit/scan/payload'
import { ScanError } from '~/features/audit/scan/scan-error'
import { FORM_BODY_LIMIT, readBody } from '~/platform/http/body.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { HOUR } from '~/platform/time'
import { errorResponse, jsonResponse } from './answer.server'
import { announceMove, checkIn, connect, disconnect } from './connect.server'
import { authenticate, isSecret, wrongCredential, type Credential } from './credential.server'

const callSchema = z.object({
  action: z.enum(['connect', 'check', 'move', 'disconnect']),
  site_url: siteUrl,
})

const withSecret = { check: checkIn, move: announceMove, disconnect }

const callRateLimit = createRateLimit({
  limit: 30,
  window: HOUR,
  reason: 'This site has called too often.',
})

function keyOf(credential: Credential) {
  if (isSecret(credential)) return credential.secretHash
  return 'lead' in credential ? credential.lead.id : credential.siteId
}

async function readCall(request: Request) {
  const document = await readBody(request, FORM_BODY_LIMIT)
    .then((bytes): unknown => JSON.parse(new TextDecoder().decode(bytes)))
    .catch(() => {
      throw new ScanError('not_json', 'The request is not valid JSON, or is too long.')
    })
  const { data, error } = callSchema.safeParse(document)
  if (data) return data
  const field = error.issues[0]?.path.join('.') || 'action'
  throw new ScanError('invalid', `The request’s field ${field} is missing or wrong.`)
}

function answer(credential: Credential, { action, site_url: url }: z.infer<typeof callSchema>) {
  if (action === 'connect') {
    if (isSecret(credential)) throw wrongCredential('a pairing code')
    return connect(credential, url)
  }
  if (!isSecret(credential)) throw wrongCredential('the connection’s secret')
  return withSecret[action](credential, url)
}

export async function receiveConnectionCall(request: Request) {
  try {
    const credential = await authenticate(request)
    callRateLimit.take(keyOf(credential))
    return jsonResponse(200, await answer(credential, await readCall(request)))
  } catch (error) {
    return errorResponse(error, request, 'request')
  }
}

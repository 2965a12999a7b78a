import { hasFewParts } from './multipart.server'

export const FORM_BODY_LIMIT = 64 * 1024

const errorResponse = (status: number, text: string, headers?: HeadersInit) =>
  new Response(text, { status, headers })

/** Reads a body, and throws a 413 response as soon as it passes the limit. */
export async function readBody(request: Request, limit: number): Promise<Buffer> {
  const reader = request.body?.getReader()
  const chunks: Uint8Array[] = []
  let size = 0
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw errorResponse(400, 'The request ended before all of it arrived.')
    })
    if (done) break
    size += value.byteLength
    // Cancelling the stream would close the socket before the response is written.
    if (size > limit)
      throw errorResponse(413, `The request is over the limit of ${limit / 1024} KB.`)
    chunks.push(value)
  }
  return Buffer.concat(chunks)
}

async function parseFormData(request: Request, limit: number) {
  if (request.method !== 'POST') {
    throw errorResponse(405, 'This address only takes a form.', { Allow: 'GET, HEAD, POST' })
  }
  const type = request.headers.get('Content-Type') ?? ''
  if (!/^(application\/x-www-form-urlencoded|multipart\/form-data)\b/i.test(type)) {
    throw errorResponse(415, 'This address only takes a form.')
  }
  // A higher limit is for a file, and not for millions of fields.
  const body = await readBody(request, /^multipart/i.test(type) ? limit : FORM_BODY_LIMIT)
  try {
    if (body.length <= FORM_BODY_LIMIT || hasFewParts(body, type)) {
      const headers = { 'Content-Type': type }
      return await new Response(new Uint8Array(body), { headers }).formData()
    }
  } catch {
    throw errorResponse(400, 'The form could not be read.')
  }
  throw errorResponse(413, 'The form has too many fields, or a name that is too long.')
}

const forms = new WeakMap<Request, Promise<FormData>>()

/** The fields of a posted form, as often as asked. Anything else is thrown as a 4xx response. */
export function readFormData(request: Request, limit = FORM_BODY_LIMIT) {
  const fields = forms.get(request) ?? parseFormData(request, limit)
  forms.set(request, fields)
  return fields
}

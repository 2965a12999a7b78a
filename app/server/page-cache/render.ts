import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import type { RequestHandler } from '@remix-run/node'
import { sha256 } from '~/platform/security/crypto.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { securityHeaders } from '../security-headers'
import type { Encoding, Variant } from './variant'

/** Headers are flat, name then value, which is the form that Node writes fastest. */
type Answer = { body: Buffer; etag: string; headers: string[]; unchangedHeaders: string[] }

export type CachedPage = Record<Encoding, Answer>

function answer(body: Buffer, encoding: Encoding, version: string): Answer {
  const etag = `"${version}-${encoding}"`
  const unchangedHeaders = Object.entries({
    ...securityHeaders(),
    // Always revalidated, so that signing in or changing the theme shows at once.
    'Cache-Control': 'private, no-cache',
    Vary: 'Accept-Encoding, Cookie',
    ETag: etag,
  }).flat()
  const content = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Length': String(body.length),
    ...(encoding !== 'identity' && { 'Content-Encoding': encoding }),
  }
  return {
    body,
    etag,
    unchangedHeaders,
    headers: [...unchangedHeaders, ...Object.entries(content).flat()],
  }
}

/** Renders from a synthetic request, so no visitor's data can reach the cache. */
export async function renderForCache(render: RequestHandler, { url, cookie }: Variant) {
  const response = await render(new Request(absoluteUrl(url), { headers: { cookie } }))
  if (response.status !== 200) throw new Error(`${url} answered ${response.status}`)
  const html = await response.text()
  const bytes = Buffer.from(html)
  const version = sha256(html).slice(0, 20)
  // A window the size of a page: the default one costs memory and gains nothing.
  const params = { [constants.BROTLI_PARAM_LGWIN]: 17 }
  return {
    br: answer(await promisify(brotliCompress)(bytes, { params }), 'br', version),
    gzip: answer(await promisify(gzip)(bytes, { level: 9 }), 'gzip', version),
    identity: answer(bytes, 'identity', version),
  } satisfies CachedPage
}

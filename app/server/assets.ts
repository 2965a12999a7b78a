import type { RequestHandler } from 'express'
import sirv from 'sirv'
import { packagePath } from '~/platform/storage/package-path.server'

/**
 * The built files, precompressed. Those under /assets have a hash in their name. They are served
 * without the pages' security headers, which mean nothing on a script and would add 600 bytes to each.
 */
export function serveAssets(): RequestHandler {
  const serve = sirv(packagePath('build/client'), {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders(response, path) {
      const isHashed = path.startsWith('/assets/')
      const lifetime = isHashed ? 'max-age=31536000, immutable' : 'max-age=86400'
      response.setHeader('Cache-Control', `public, ${lifetime}`)
      response.setHeader('X-Content-Type-Options', 'nosniff')
      if (path.endsWith('.ico')) response.setHeader('Content-Type', 'image/x-icon')
    },
  })
  return (request, response, next) =>
    ['GET', 'HEAD'].includes(request.method) ? serve(request, response, next) : next()
}

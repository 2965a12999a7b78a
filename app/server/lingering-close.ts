import { Socket } from 'node:net'
import type { RequestHandler } from 'express'
import { SECOND } from '~/platform/time'

const LINGER_MS = 5 * SECOND

/**
 * Discards the rest of a body that was answered unread, for a while. Closing with data still arriving
 * resets the connection, and a proxy then answers 502 in place of our refusal (RFC 9112, section 9.6).
 */
export const lingeringClose: RequestHandler = (request, response, next) => {
  const { socket } = request
  // Node calls this after the last answer on a connection, which for nginx is every answer.
  socket.destroySoon = () =>
    request.complete ? Socket.prototype.destroySoon.call(socket) : void socket.end()

  response.on('finish', () => {
    if (request.complete) return
    // Remix's reader has paused it, and the connection's next request would wait behind it.
    request.removeAllListeners('data').resume()
    setTimeout(() => {
      if (!request.complete) request.destroy()
      else if (socket.writableEnded) socket.destroy()
    }, LINGER_MS).unref()
  })
  next()
}

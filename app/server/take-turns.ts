import { setImmediate } from 'node:timers/promises'
import type { RequestHandler } from 'express'

let queue = Promise.resolve()

/**
 * Starts one request in each turn of the event loop. Node accepts one connection a turn, so a turn
 * that served every busy client would keep new visitors, cached pages and the outbox waiting.
 */
export const takeTurns: RequestHandler = (_request, response, next) => {
  queue = queue.then(() => setImmediate())
  // A client that left while it waited has no body left to read.
  void queue.then(() => response.closed || next())
}

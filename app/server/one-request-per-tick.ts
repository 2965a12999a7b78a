import { setImmediate } from 'node:timers/promises'
import type { RequestHandler } from 'express'

let queue = Promise.resolve()

/** Starts one request per event loop iteration. See "Workarounds" in docs/architecture.md. */
export const oneRequestPerTick: RequestHandler = (_request, response, next) => {
  queue = queue.then(() => setImmediate())
  // A client that left while it waited has no body left to read.
  void queue.then(() => response.closed || next())
}

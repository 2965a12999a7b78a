import { AsyncLocalStorage } from 'node:async_hooks'
import type { ServerResponse } from 'node:http'
import { setImmediate } from 'node:timers/promises'

/** A download that no cache keeps and no search engine lists. */
export function attachment(body: BodyInit, type: string, filename: string) {
  return new Response(body, {
    headers: {
      'Content-Type': type,
      'Content-Disposition': `attachment; filename="${filename}"`,
      'Cache-Control': 'no-store',
      'X-Robots-Tag': 'noindex',
    },
  })
}

/** The host sets it for each request. Stock `remix-serve` does not. */
export const currentResponse = new AsyncLocalStorage<ServerResponse>()

/**
 * Resolves once the client has taken what was written, or has left. Remix's adapter writes a
 * stream as fast as it can read it, so a long download has to wait on this itself.
 */
async function drained({ socket }: ServerResponse) {
  if (!socket?.writableNeedDrain) return
  await new Promise<void>((resolve) => {
    const done = () => {
      socket.off('drain', done).off('close', done)
      resolve()
    }
    socket.on('drain', done).on('close', done)
  })
}

/** Streams a text file. It asks for a chunk only when the client has taken the last one. */
export function streamDownload(chunks: AsyncIterator<string>, type: string, filename: string) {
  const outgoing = currentResponse.getStore()
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      // Queries run on the main thread, so let other requests in between chunks.
      await setImmediate()
      if (outgoing) await drained(outgoing)
      const chunk = outgoing?.closed ? null : await chunks.next()
      if (!chunk || chunk.done) stream.close()
      else stream.enqueue(Buffer.from(chunk.value))
    },
  })
  const response = attachment(body, `${type}; charset=utf-8`, filename)
  // This turns off the compression middleware, whose buffer would defeat `drained`.
  response.headers.append('Cache-Control', 'no-transform')
  return response
}

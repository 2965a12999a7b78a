import { log } from '../logging/log.server'

export type Job = { name: string; every: number; run: (stopping: AbortSignal) => Promise<unknown> }

/** Runs each job now, and `every` ms after each run ends. Returns a graceful `stop` function. */
export function startJobs(jobs: Job[]) {
  const stopping = new AbortController()
  const running = new Set<Promise<unknown>>()

  function start(job: Job) {
    if (stopping.signal.aborted) return
    const run = job
      .run(stopping.signal)
      .catch((error: unknown) => log().error({ job: job.name, error }, 'Job failed'))
      .finally(() => {
        running.delete(run)
        setTimeout(start, job.every, job).unref()
      })
    running.add(run)
  }

  jobs.forEach(start)
  return async function stop() {
    stopping.abort()
    await Promise.all(running)
  }
}

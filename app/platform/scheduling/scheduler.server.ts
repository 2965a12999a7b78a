import { log } from '../logging/log.server'
import { clockProblem, recordRun } from './clock.server'

export type Job = {
  name: string
  every: number
  /** What it does by the date cannot be undone, so it waits while the clock is in doubt. */
  needsRightDate?: boolean
  run: (stopping: AbortSignal) => Promise<unknown>
}

async function runOnce(job: Job, stopping: AbortSignal) {
  if (job.needsRightDate) {
    const reason = clockProblem()
    if (reason) return log().error({ job: job.name, reason }, 'Job skipped')
    recordRun()
  }
  await job.run(stopping)
}

/** Runs each job now, and `every` ms after each run ends. Returns a graceful `stop` function. */
export function startJobs(jobs: Job[]) {
  const stopping = new AbortController()
  const running = new Set<Promise<unknown>>()

  function start(job: Job) {
    if (stopping.signal.aborted) return
    const run = runOnce(job, stopping.signal)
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

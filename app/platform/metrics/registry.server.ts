import { collectDefaultMetrics, Counter, Histogram, Registry } from 'prom-client'
import { once } from '../once'
import { settings } from '../settings/settings.server'
import { addStateGauges } from './gauges.server'

function createMetrics() {
  const registry = new Registry()
  const registers = [registry]
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 })
  addStateGauges(registry)
  return {
    registry,
    requests: new Counter({
      name: 'rampart_requests_total',
      help: 'Requests answered, by the first segment of the path',
      labelNames: ['section', 'method', 'status'],
      registers,
    }),
    latency: new Histogram({
      name: 'rampart_request_duration_seconds',
      help: 'Time from the headers of a request to the end of its answer',
      labelNames: ['section'],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
      registers,
    }),
    submissions: new Counter({
      name: 'rampart_submissions_total',
      help: 'Forms posted, by outcome: accepted, rejected, limited or failed',
      labelNames: ['form', 'outcome'],
      registers,
    }),
  }
}

/** Null without METRICS_TOKEN: nobody could read them, so none are collected. */
export const metrics = once(() => (settings().METRICS_TOKEN ? createMetrics() : null))

const outcomes: Record<number, string> = { 429: 'limited', 503: 'failed' }

export function countSubmission(form: string, status: number) {
  const outcome = outcomes[status] ?? (status < 400 ? 'accepted' : 'rejected')
  metrics()?.submissions.inc({ form, outcome })
}

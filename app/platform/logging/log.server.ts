import { pino } from 'pino'
import { once } from '../once'
import { settings } from '../settings/settings.server'
import { redact } from './redact'

type ErrorSummary = { type: string; message: string; code?: unknown; at?: string[]; cause?: object }

/** Prisma quotes a query's values above its last line, so only that line is kept. */
export const errorMessage = (error: unknown) =>
  redact((error instanceof Error ? error.message : String(error)).trim().split('\n').at(-1) ?? '')

function summarize(error: unknown): ErrorSummary {
  if (!(error instanceof Error)) return { type: typeof error, message: errorMessage(error) }
  return {
    type: error.name,
    message: errorMessage(error),
    code: 'code' in error ? error.code : undefined,
    at: error.stack?.match(/(?<=^ {4}at ).+/gm)?.slice(0, 6),
    cause: error.cause instanceof Error ? summarize(error.cause) : undefined,
  }
}

/** JSON lines on stdout. Pass a failure as `{ error }`; never pass what a visitor typed. */
export const log = once(() =>
  pino({
    level: settings().LOG_LEVEL,
    base: undefined,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { error: summarize },
  }),
)

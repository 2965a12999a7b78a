const STATUSES = {
  empty: 400,
  not_json: 400,
  unknown_token: 401,
  disconnected: 401,
  no_care: 402,
  over_limit: 402,
  other_site: 409,
  move_pending: 409,
  too_large: 413,
  not_a_scan: 422,
  too_complex: 422,
  newer_format: 422,
  old_plugin: 422,
  invalid: 422,
} as const

/** A scan or a connection that we refuse. The plugin and the upload form show its message verbatim. */
export class ScanError extends Error {
  readonly status: number

  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
  ) {
    super(message)
    this.status = STATUSES[code]
  }
}

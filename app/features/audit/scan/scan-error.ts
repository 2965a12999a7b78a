const STATUSES = {
  empty: 400,
  not_json: 400,
  unknown_token: 401,
  too_large: 413,
  not_a_scan: 422,
  too_complex: 422,
  newer_format: 422,
  invalid: 422,
} as const

/** A scan that we will not store. The plugin and the upload form show its message verbatim. */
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

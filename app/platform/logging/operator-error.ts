/** A problem that the operator can fix. The command line prints it as one line, with no stack. */
export class OperatorError extends Error {}

/** Wraps an error as "<what> (<its message>).", unless it is an OperatorError already. */
export function asOperatorError(error: unknown, what: string) {
  if (error instanceof OperatorError) return error
  return new OperatorError(`${what} (${error instanceof Error ? error.message : String(error)}).`)
}

/** A problem that the operator can fix. The command line prints it as one line, with no stack. */
export class OperatorError extends Error {}

/** Puts what could not be done before the system's own reason, unless that was already said. */
export function asOperatorError(error: unknown, what: string) {
  if (error instanceof OperatorError) return error
  return new OperatorError(`${what} (${error instanceof Error ? error.message : String(error)}).`)
}

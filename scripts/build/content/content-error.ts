/** A mistake in a file that the owner edits. The build prints it without a stack trace. */
export class ContentError extends Error {
  constructor(file: string, line: number | null, reason: string) {
    super(`${file}${line === null ? '' : `:${line}`}: ${reason}`)
  }
}

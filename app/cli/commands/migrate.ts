import { OperatorError } from '~/platform/logging/operator-error'
import { boot } from '~/server/boot'

export async function run(args: string[]) {
  if (args.some((arg) => arg !== '--start-empty')) {
    throw new OperatorError('Usage: rampart migrate [--start-empty]')
  }
  await boot({ startEmpty: args.length > 0 })
}

import { OperatorError } from '~/platform/logging/operator-error'
import { commands, type Command } from './commands'
import { limitMemory } from './limit-memory'

// React and Express read this when they load, which is after this line.
Object.assign(process.env, { NODE_ENV: 'production' })
// The database and its backups hold personal data, so only their owner may read what is written.
process.umask(0o077)
limitMemory()

const describe = ({ name, usage = '', summary }: Command) =>
  `  ${`${name} ${usage}`.trim()}\n      ${summary}`

async function main([name, ...args]: string[]) {
  if (!name || ['--help', '-h', 'help'].includes(name)) {
    return console.log(`Usage: rampart <command>\n\n${commands.map(describe).join('\n')}`)
  }
  const command = commands.find((candidate) => candidate.name === name)
  if (!command) throw new OperatorError(`There is no command "${name}". See: rampart --help`)
  if (args.includes('--help')) return console.log(`Usage: rampart ${describe(command).trim()}`)
  await (await command.load()).run(args)
}

// Not a top-level await: the commands import this chunk, and would wait for it forever.
void main(process.argv.slice(2))
  .catch((error: unknown) => {
    console.error(error instanceof OperatorError ? error.message : error)
    process.exitCode = 1
  })
  // Exits once a pipe has taken all the output, even if a connection is still open.
  .finally(() => process.stdout.write('', () => process.exit()))

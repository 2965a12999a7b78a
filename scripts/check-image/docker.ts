import { envFlags, IMAGE, outputOf, runAloud, VOLUMES, type Engine } from './engine'

export function buildWithDocker(): Engine {
  runAloud('docker', 'build', '--tag', IMAGE, '.')
  const volumes = VOLUMES.map((path) => ({ path, name: outputOf('docker', 'volume', 'create') }))
  return {
    version: outputOf('docker', '--version'),
    limits: 'compose.yaml, or a published port',
    config: JSON.parse(outputOf('docker', 'image', 'inspect', '--format={{json .Config}}', IMAGE)),
    commandLine: (command, settings) => [
      ...['docker', 'run', '--rm', '--network=host', ...envFlags(settings)],
      ...volumes.map(({ name, path }) => `--volume=${name}:${path}`),
      ...[IMAGE, ...command],
    ],
    signalTarget: (pid) => pid,
    remove() {
      outputOf('docker', 'volume', 'rm', ...volumes.map(({ name }) => name))
      outputOf('docker', 'rmi', IMAGE)
    },
  }
}

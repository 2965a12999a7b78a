import { createReadStream } from 'node:fs'
import { loadFeed } from '~/features/care/feed/load-feed.server'
import { downloadFeed } from '~/features/care/feed/refresh-feed.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { settings } from '~/platform/settings/settings.server'
import { openData } from '~/platform/storage/site-data.server'
import { plural } from '~/platform/text'

async function* readFeedFile(path: string): AsyncIterable<Uint8Array> {
  try {
    yield* createReadStream(path)
  } catch (error) {
    throw new OperatorError(`Cannot read ${path}: ${(error as Error).message}`)
  }
}

export async function run(args: string[]) {
  const [file, ...extra] = args.filter((arg) => arg !== '--force')
  if (extra.length > 0 || file?.startsWith('-')) {
    throw new OperatorError('Usage: rampart feed [file] [--force]')
  }
  const { DATA_DIR, WORDFENCE_API_KEY } = settings()
  if (!file && !WORDFENCE_API_KEY) {
    throw new OperatorError('Name a file to load, or set WORDFENCE_API_KEY to download the feed.')
  }
  await openData()
  const source = file ? readFeedFile(file) : downloadFeed()
  const { records, dataDate } = await loadFeed(DATA_DIR, source, {
    force: args.includes('--force'),
  })
  console.log(`Loaded ${plural(records, 'record')}. The newest is from ${dataDate}.`)
}

import { open } from 'node:fs/promises'
import { downloadFeed } from '~/features/audit/feed/download-feed.server'
import { loadFeed } from '~/features/audit/feed/load-feed.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { settings } from '~/platform/settings/settings.server'
import { openData } from '~/platform/storage/site-data.server'
import { plural } from '~/platform/text'

async function* readFeedFile(path: string): AsyncIterable<Uint8Array> {
  try {
    yield* (await open(path)).createReadStream()
  } catch (error) {
    throw new OperatorError(`Cannot read ${path}: ${(error as Error).message}`)
  }
}

export async function run([file]: string[]) {
  const { DATA_DIR, WORDFENCE_API_KEY } = settings()
  if (!file && !WORDFENCE_API_KEY) {
    throw new OperatorError('Name a file to load, or set WORDFENCE_API_KEY to download the feed.')
  }
  await openData()
  const { records, dataDate } = await loadFeed(DATA_DIR, file ? readFeedFile(file) : downloadFeed())
  console.log(`Loaded ${plural(records, 'record')}. The newest is from ${dataDate}.`)
}

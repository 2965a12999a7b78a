import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createClient as openDatabase } from '@libsql/client'
import { expect, onTestFinished, test } from 'vitest'
import { staffClient } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { startSite } from '../../../dev/harness/site'
import { feedOf, feedRecord } from '../../../dev/harness/wordfence-feed'
import { listenOnLoopback } from '../../../dev/stand-ins/loopback'
import { refusal } from '../../support/backups'

const FEED = feedOf(feedRecord('a'))

async function start(answer?) {
  const wordfence = { requests: 0, answer }
  const server = await listenOnLoopback((request, response) => {
    wordfence.requests++
    if (request.url !== '/api/intelligence/v3/vulnerabilities/production')
      response.writeHead(404).end()
    else if (request.headers.authorization !== 'Bearer key') response.writeHead(401).end('{}')
    else wordfence.answer(response)
  })
  const site = await startSite({
    WORDFENCE_API_URL: server.url,
    WORDFENCE_API_KEY: answer ? 'key' : '',
  })
  onTestFinished(() => Promise.all([site.close(), server.close()]))
  const loads = () => site.logs.filter((line) => line.includes('Vulnerability feed loaded')).length
  return { site, wordfence, loads }
}

async function newReport(site) {
  const { report_url } = await postScan(site, (await requestAudit(site)).code)
  return (await createClient(site).get(report_url)).dom.querySelector('main')
}

async function restartNextDay(site) {
  await site.stop()
  const feed = openDatabase({ url: pathToFileURL(join(site.dataDir, 'vulnerabilities.db')).href })
  await feed.execute({
    sql: `UPDATE summary SET json = json_set(json, '$.loadedAt', ?)`,
    args: [new Date(Date.now() - 25 * 3_600_000).toISOString()],
  })
  feed.close()
  await site.start()
}

test('with no key, reports say "not checked" until a file is loaded by command', async () => {
  const { site, wordfence } = await start()
  expect((await newReport(site)).text).toContain('Known vulnerabilities: not checked')
  expect((await site.run(['feed'])).stderr).toContain('set WORDFENCE_API_KEY')
  expect((await site.run(['feed', 'absent.json'])).stderr).toMatch(/^Cannot read absent\.json/)

  writeFileSync(join(site.dataDir, 'feed.json'), FEED)
  const { stdout } = await site.run(['feed', join(site.dataDir, 'feed.json')])
  const report = await newReport(site)

  expect(stdout).toBe('Loaded 1 record. The newest is from 2026-11-02.\n')
  for (const words of [
    'as of November 2, 2026',
    'CVE-0000-0001',
    'Copyright Test Holder',
    'Reproduce this',
  ]) {
    expect(report.text).toContain(words)
  }
  expect(report.querySelector('a[href$="/vulnerabilities/id/a"]')).not.toBeNull()
  expect(wordfence.requests).toBe(0)

  writeFileSync(join(site.dataDir, 'vulnerabilities.db'), 'damaged')
  expect((await newReport(site)).text).toContain('Known vulnerabilities: not checked')
})

test('with a key it is fetched daily, and forms and scans work while it streams', async () => {
  let finish
  const { site, wordfence, loads } = await start((response) => {
    response.write(FEED.slice(0, 100))
    finish = () => response.end(FEED.slice(100))
  })
  await expect.poll(() => finish).toBeDefined()
  expect((await newReport(site)).text).toContain('Known vulnerabilities: not checked')
  finish()
  await expect.poll(loads).toBe(1)

  await site.stop()
  await site.start()
  expect((await newReport(site)).text).toContain('CVE-0000-0001')
  expect(wordfence.requests).toBe(1)

  await restartNextDay(site)
  await expect.poll(() => wordfence.requests).toBe(2)
  // The download is still open, and must not hold up the shutdown.
  expect(await site.stop()).toBe(0)
})

test('a refused or broken download names its cause, and the old data stays', async () => {
  const { site, wordfence, loads } = await start((response) => response.end(FEED))
  await expect.poll(loads).toBe(1)

  expect((await site.run(['feed'], { WORDFENCE_API_KEY: 'old' })).stderr).toContain(
    'refused the key',
  )
  wordfence.answer = (response) => response.writeHead(429).end()
  expect((await site.run(['feed'])).stderr).toContain('try again in 30 minutes')
  wordfence.answer = (response) => response.write(FEED.slice(0, 100), () => response.destroy())
  expect(await site.run(['feed'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('could not be downloaded'),
  })
  expect((await newReport(site)).text).toContain('CVE-0000-0001')
})

test('a download that has lost its records is refused, and staff are told until one loads', async () => {
  const others = Array.from({ length: 40 }, (_, n) => feedRecord(`r${n}`, { slug: `other-${n}` }))
  const whole = feedOf(feedRecord('a'), ...others)
  const { site, wordfence, loads } = await start((response) => response.end(whole))
  await expect.poll(loads).toBe(1)
  const staff = await staffClient(site)
  const backOffice = async () => (await staff.get('/admin')).dom.querySelector('main').text
  const reason = 'refused, and the old one stays: 40 of 41 plugin .* --force'

  wordfence.answer = (response) => response.end(feedOf(others[0]))
  await restartNextDay(site)
  await expect.poll(backOffice).toMatch(new RegExp(reason))
  expect((await site.run(['doctor'])).stdout).toMatch(
    new RegExp(`FAIL +Vulnerability feed: .*${reason}`),
  )
  expect(await site.run(['feed'])).toMatchObject(refusal(reason))
  expect(await site.run(['feed', '--forse'])).toMatchObject(refusal('Usage: rampart feed'))
  expect((await newReport(site)).text).toContain('CVE-0000-0001')

  expect((await site.run(['feed', '--force'])).stdout).toContain('Loaded 1 record.')
  expect(await backOffice()).not.toContain('refused')
  expect((await newReport(site)).text).not.toContain('CVE-0000-0001')
})

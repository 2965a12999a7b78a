import { parse } from 'node-html-parser'
import { describe, expect, test } from 'vitest'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../dev/harness/forms'
import { mailTo, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { useSite } from '../support/use-site'

const site = useSite()

async function stored(changes) {
  const response = await createClient(site).post('/free-trial', prospectFields(changes))
  expect(response.status).toBe(303)
  return (await site.sql('SELECT * FROM prospects ORDER BY rowid DESC LIMIT 1'))[0]
}

async function refusal(name, typed) {
  const { status, dom } = await createClient(site).post(
    '/free-trial',
    prospectFields({ [name]: typed }),
  )
  expect(status).toBe(400)
  expect(dom.querySelector(`[name=${name}]`).getAttribute('value') ?? '').toBe(typed)
  return dom.querySelector(`#prospect-${name}-error`).text.replace('Error: ', '')
}

test('spaces and invisible characters are trimmed from every field', async () => {
  const pad = (text) => ` \u00a0\u200b${text}\ufeff\u2060\t `
  const typed = {
    name: pad('Pat Doe'),
    email: pad('trim@example.com'),
    siteUrl: pad('example.com'),
  }
  expect(await stored(typed)).toMatchObject({
    name: 'Pat Doe',
    email: 'trim@example.com',
    site_url: 'https://example.com/',
  })
})

describe('email', () => {
  test.for([
    ["o'leary@example.com", "o'leary@example.com"],
    ['pat+wp@example.co.uk', 'pat+wp@example.co.uk'],
    ['pat@bücher.example', 'pat@xn--bcher-kva.example'],
    ['Pat Doe <named@example.com>', 'named@example.com'],
    ['"Doe, Pat" <quoted@example.com>', 'quoted@example.com'],
    ['mailto:linked@example.com?subject=Hi', 'linked@example.com'],
  ])('%s is stored and mailed as %s', async ([typed, email]) => {
    expect(await stored({ email: typed })).toMatchObject({ email })
    await waitForMail(site, email)
  })

  test('capitals make no second person', async () => {
    await stored({ email: 'Same@Example.COM' })
    await stored({ email: 'same@example.com' })
    await outboxDrained(site)
    expect(mailTo(site, 'same@example.com')).toHaveLength(1)
  })

  test.for([
    ['', 'the field is empty'],
    ['pat', 'it needs an @, as in name@example.com'],
    ['pat@example', 'it needs a domain after the @, such as example.com'],
    ['pat@@example.com', 'it can have only one @'],
    ['pat@example.com, sam@example.com', 'it can have only one @'],
    ['pat@example.com sam@example.com', 'it can have only one @'],
    ['sam@example.com <pat@example.com>', 'it can have only one @'],
    ['pat doe@example.com', 'it cannot contain a space'],
    ['pat..doe@example.com', 'check the part before the @'],
    ['pat@example..com', 'check the part after the @'],
    ['pat@example.com/path', 'check the part after the @'],
  ])('"%s" is refused: %s', async ([typed, fault]) => {
    expect(await refusal('email', typed)).toBe(`Please enter a valid email address: ${fault}`)
  })
})

describe('website', () => {
  test.for([
    ['example.com', 'https://example.com/'],
    ['www.example.com/blog', 'https://www.example.com/blog'],
    ['example.com:8443', 'https://example.com:8443/'],
    ['HTTP://Example.com', 'http://example.com/'],
    ['münchen.example', 'https://xn--mnchen-3ya.example/'],
  ])('%s is stored as %s', async ([siteUrl, url]) => {
    expect(await stored({ siteUrl })).toMatchObject({ site_url: url })
  })

  test.for([
    ['', 'the field is empty'],
    ['a', 'it needs a domain, such as example.com'],
    ['12345', 'it needs a domain, such as example.com'],
    ['my site', 'it cannot contain a space'],
    ['ftp://example.com', 'start it with https:// or with its domain'],
    ['javascript:alert(1)', 'it needs a domain, such as example.com'],
    ['pat@example.com', 'it cannot be an email or contain a user name'],
  ])('"%s" is refused: %s', async ([typed, fault]) =>
    expect(await refusal('siteUrl', typed)).toBe(`Please enter a valid website URL: ${fault}`),
  )
})

describe('name', () => {
  test.for(['李明', "Zoë O'Neil-Ørsted", '<b>Pat</b>', '=1+1'])('%s stays text', async (name) => {
    const { email, ...row } = await stored({ name })
    expect(row.name).toBe(name)
    const toOwner = await waitForMail(site, OWNER_EMAIL, email)
    expect(toOwner.TextBody).toContain(`Name: ${name}`)
    expect(parse(toOwner.HtmlBody).text).toContain(name)
    expect(toOwner.HtmlBody).not.toContain('<b>')
    const toSender = await waitForMail(site, email)
    expect(JSON.stringify(toSender) + parse(toSender.HtmlBody).text).not.toContain(name)

    const again = await createClient(site).post('/free-trial', { name })
    expect(again.dom.querySelector('[name=name]').getAttribute('value')).toBe(name)
    expect(again.text).not.toContain('<b>Pat')
  })

  test('a line break or a control character cannot travel in it', async () => {
    expect(await stored({ name: 'Pat\r\nBcc: x\u0000y' })).toMatchObject({ name: 'Pat Bcc: xy' })
  })
})

test.for([
  [
    '/free-trial',
    prospectFields({ name: 'n'.repeat(121) }),
    'Name must be 120 characters or fewer',
  ],
  ['/audit', auditFields({ email: `${'e'.repeat(250)}@a.com` }), 'must be 254 characters or fewer'],
  ['/audit', auditFields({ website_url: `a.com/${'w'.repeat(500)}` }), 'must be 500 characters'],
  [
    '/book',
    contactFields({ phone: '1'.repeat(41) }),
    'Phone number must be 40 characters or fewer',
  ],
  ['/contact', contactFields({ message: 'm'.repeat(5001) }), 'must be 5,000 characters or fewer'],
])('%s names the maximum that was passed', async ([path, fields, message]) => {
  const { status, dom } = await createClient(site).post(path, fields)
  expect(status).toBe(400)
  expect(dom.querySelector('[data-notice]').text).toContain(message)
})

test('the longest values in any alphabet are accepted, and no cookie passes 4 KB', async () => {
  const wide = (count) =>
    Array.from({ length: count }, (_, i) => String.fromCodePoint(0x20000 + i * 7)).join('')
  const client = createClient(site)
  expect(
    (await client.post('/audit', auditFields({ name: wide(120), company: wide(120) }))).status,
  ).toBe(303)
  expect((await client.post('/contact', contactFields({ message: wide(5000) }))).status).toBe(303)
  expect([...client.cookies.keys()]).toContain('audit')
  expect(Math.max(...[...client.cookies.values()].map((value) => value.length))).toBeLessThan(3900)
})

test('a form with every box unticked and nothing else comes back unticked', async () => {
  const { dom } = await createClient(site).post('/audit')
  expect(dom.querySelectorAll('[type=checkbox]')).toHaveLength(4)
  expect(dom.querySelectorAll('[type=checkbox][checked]')).toEqual([])
})

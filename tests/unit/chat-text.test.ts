import { expect, test } from 'vitest'
import { chatText, defang } from '../../app/platform/mail/webhook-event.server'
import { activePartsOf } from '../../dev/stand-ins/slack'

const url = 'https://www.example.com/admin/leads/1'
const OUR_LINK = `<${url}|Open in the back office>`

test.each([
  '<!channel>',
  '<!subteam^S123|team>',
  '<@U123>',
  '<#C123>',
  '@here',
  'hello @everyone',
  '#general',
  '~town-square',
  '<https://example.org|Pay here>',
  'https://example.org/pay',
  'HTTP://intranet/pay',
  'htthttps://ps://intranet/pay',
  'www.example.org',
  'example。org',
  'example．org',
  'пример.рф',
  '163.com',
  '192.0.2.1',
  'pat@example.org',
  'mailto:pat',
  'slack://open',
  '[Pay here](//intranet)',
  '![x](/admin)',
  '[x]: /admin',
  '+1 (555) 010-0123',
])('%s is neither a link nor a mention, as a title, a label or a value', (typed) => {
  expect(activePartsOf(typed)).not.toEqual([])
  const facts = [{ label: typed, value: typed }]
  const text = chatText({ title: typed, facts, url, leadId: null })
  expect(activePartsOf(text)).toEqual([OUR_LINK])
})

test.each([
  ['pat@example.com', 'pat(at)example(.)com'],
  ['https://example.com/a', 'example(.)com/a'],
  ['$1,500.00 by 10:30. Thanks.', '$1,500.00 by 10:30. Thanks.'],
  ['Müller & Söhne', 'Müller &amp; Söhne'],
  ['&lt;!here&gt;', '&amp;lt;!here&amp;gt;'],
  ['＜＠U1＞', '‹(at)U1›'],
  ['example.\u200Borg', 'example(.)org'],
  ['one\nEmail: two\u202E', 'one Email: two'],
  ['```*bold*', '’’’∗bold∗'],
])('%j reads as %j', (typed, shown) => {
  expect(defang(typed)).toBe(shown)
})

test('a long text is cut between characters, fits one Slack message and keeps its link', () => {
  expect(defang('😀'.repeat(300))).toBe(`${'😀'.repeat(200)}…`)
  const facts = Array(50).fill({ label: 'Message', value: '&'.repeat(5000) })
  const text = chatText({ title: 'New enquiry', facts, url, leadId: null })
  expect(text.length).toBeLessThan(4000)
  expect(text.split('\n').slice(-2)).toEqual(['And 48 more', OUR_LINK])
})

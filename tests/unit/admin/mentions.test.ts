import { expect, test } from 'vitest'
import { mentionsOf } from '~/features/personal-data/mentions'

test.each([
  ['pat@example.com', 'Ask Pat@Example.COM.', 'Ask [erased].'],
  ['pat@example.com', "<pat@example.com>, 'pat@example.com'", "<[erased]>, '[erased]'"],
  ['pat@example.com', '{"text":"Hi\\npat@example.com"}', '{"text":"Hi\\n[erased]"}'],
  ['pat@example.com', '请联系pat@example.com谢谢', '请联系[erased]谢谢'],
  ['pat+wp@example.com', '/?to=pat%2Bwp%40example.com&a=1', '/?to=[erased]&a=1'],
  ["o'leary@example.com", '<td>o&#x27;leary@example.com</td>', '<td>[erased]</td>'],
  ['pat@xn--bcher-kva.example', 'pat@BÜCHER.example', '[erased]'],
])('%s is taken out of %s', (email, text, erased) => {
  const mentions = mentionsOf(email)
  expect(mentions.erase(text)).toBe(erased)
  expect(mentions.prefilters.filter((part) => text.toLowerCase().includes(part))).not.toEqual([])
})

test.each(['spat@example.com', 'jo.pat@example.com', 'pat@example.com.au', 'pat@exampleXcom'])(
  '%s is someone else, and stays',
  (other) => expect(mentionsOf('pat@example.com').erase(other)).toBe(other),
)

import { once } from '~/platform/once'
import { PASSWORD_MIN } from '../forms'

// Loaded lazily, because only choosing a new password needs the list.
const commonPasswords = once(async () => {
  const { dictionary } = await import('@zxcvbn-ts/language-common')
  return new Set(dictionary['passwords-common'])
})

const SEQUENCES = ['0123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiopasdfghjklzxcvbnm']
  .flatMap((sequence) => [sequence, [...sequence].reverse().join('')])
  .map((sequence) => sequence.repeat(30))

/** The shortest prefix that repeats to form `text`. The last repetition may be partial. */
function repeatedUnit(text: string) {
  for (let size = 1; size <= text.length / 2; size += 1) {
    if (text.startsWith(text.slice(size))) return text.slice(0, size)
  }
  return text
}

function isPattern(text: string) {
  const unit = repeatedUnit(text)
  const isRepeat = unit !== text && [...unit].length < 8
  return isRepeat || (unit.length > 3 && SEQUENCES.some((sequence) => sequence.includes(unit)))
}

/** The password, and what is left without the digits and marks that people add to reach a length. */
function baseForms(text: string) {
  const [, word = '', padding = ''] = /^(.*\p{L})(\P{L}*)$/su.exec(text) ?? []
  const digits = padding.replace(/[!.?]$/, '')
  const isPredictable = digits.length <= 4 || isPattern(digits)
  return [text, repeatedUnit(text), ...(word && isPredictable ? [word, repeatedUnit(word)] : [])]
}

/** Every reason to refuse a new password. Each completes "it …". */
export async function weaknessesOf(password: string, email: string) {
  const text = password.toLowerCase()
  const common = await commonPasswords()
  const candidates = baseForms(text)
  const checks: [boolean, string][] = [
    [[...password].length < PASSWORD_MIN, `has fewer than ${PASSWORD_MIN} characters`],
    [candidates.some((one) => common.has(one)), 'is a common password, or close to one'],
    [isPattern(text), 'is a simple run or repeat of characters'],
    [
      text.includes(email) || candidates.includes(email.replace(/@.*/, '')),
      'is made from your email address',
    ],
  ]
  return checks.flatMap(([applies, reason]) => (applies ? reason : []))
}

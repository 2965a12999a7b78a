const EMAIL = /[^\s/<>"(),;:]+(?:@|%40)[^\s/<>"(),;:]+/g
const TOKEN = /\b(?=[\w-]*\d)(?=[\w-]*[a-z0-9]{16})[\w-]{20,}/gi

/** Masks anything shaped like an email or a token in text that will be logged. */
export const redact = (text: string) =>
  text.slice(0, 500).replace(EMAIL, ':email').replace(TOKEN, ':token')

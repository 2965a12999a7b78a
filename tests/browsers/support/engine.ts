import type { WebDriver } from 'selenium-webdriver'

export type LaunchOptions = {
  js: boolean
  /** An empty folder for whatever the browser writes. */
  home: string
  /** Every request for a host other than 127.0.0.1 must go to this port of 127.0.0.1. */
  proxyPort: number
}

export type Size = { width: number; height: number }

/** A running browser, with the parts that its driver does in a way of its own. */
export type Session = {
  driver: WebDriver
  setViewport: (size: Size) => Promise<void>
  /** Call it on each page before acting there. */
  watchForErrors?: () => Promise<void>
  /** Uncaught errors, console errors and policy violations so far. */
  errors: () => Promise<string[]>
}

export type Engine = { name: string; launch: (options: LaunchOptions) => Promise<Session> }

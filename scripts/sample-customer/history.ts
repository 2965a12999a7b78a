import type { Fault } from './scans'

/** The days are numbered from 0, and this one is today. Any 92 days hold three ends of a month. */
export const TODAY = 92

export type SampleSite = {
  url: string
  joins: number
  /** From the first day up to the second, when it is fixed. */
  faults: [Fault, from: number, until?: number][]
  /** A finding that the team accepts, by a part of its title. */
  expected?: { day: number; title: string; reason: string }
}

export const SITES: SampleSite[] = [
  {
    url: 'https://clinic.example/',
    joins: 0,
    faults: [
      ['databaseDump', 0, 1],
      ['noBackups', 0, 3],
      ['noTwoStep', 0, 9],
      ['fileEditing', 0, 4],
      ['adminLogin', 0, 16],
      ['oldPlugin', 27, 29],
      ['backdoor', 47, 48],
      ['debugLog', 60, 62],
      ['fileEditing', 74, 79],
    ],
  },
  {
    url: 'https://patients.clinic.example/',
    joins: 2,
    faults: [
      ['openRegistration', 2],
      ['debugLog', 2, 4],
      ['noHsts', 2, 12],
      ['xmlrpc', 2, 41],
      ['oldPlugin', 27, 30],
      ['noBackups', 55, 58],
    ],
    expected: {
      day: 3,
      title: 'Anyone can register',
      reason: 'Patients sign up here themselves, and get no rights beyond their own profile.',
    },
  },
  {
    url: 'https://foundation.example/',
    joins: 45,
    faults: [
      ['noTwoStep', 45, 57],
      ['oldPlugin', 45, 46],
      ['noHsts', 45],
      ['xmlrpc', 45, 68],
      ['databaseDump', TODAY],
    ],
  },
]

export const faultsOn = ({ faults }: SampleSite, day: number) =>
  faults.filter(([, from, until = Infinity]) => from <= day && day < until).map(([fault]) => fault)

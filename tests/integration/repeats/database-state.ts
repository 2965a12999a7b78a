/** Written in the background or by triggers, or kept for repeats themselves. */
const IGNORED_TABLES = ['_prisma_migrations', 'lead_words', 'post_results', 'protective_changes']
const IGNORED_COLUMNS = ['searchable', 'totp_last_step']

/** Ids, hashes, ciphertext and times, which differ from one run to the next. */
const RANDOM =
  /\$argon2[^"]+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|[\w+/=%]{32,}|\d{4}-\d\d-\d\dT[\d:.+Z]+|\d\d:\d\d UTC/g

export const masked = (text) => text.replace(RANDOM, '*')

/** Reads, compares and puts back every row of a running site. A table travels as one JSON text. */
export async function databaseState(site) {
  const database = site.openDatabase()
  const { rows } = await database.execute(
    `SELECT t.name, json_group_array(c.name) AS columns
     FROM sqlite_schema t, pragma_table_info(t.name) c
     WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite_stat%' GROUP BY t.name`,
  )
  const tables = rows.map(({ name, columns }) => ({ name, columns: JSON.parse(columns) }))

  async function read() {
    const selects = tables.map(({ name, columns }) => {
      const pairs = columns.map((column) => `'${column}', "${column}"`)
      return `(SELECT json_group_array(json_object(${pairs})) FROM "${name}")`
    })
    const [row] = (await database.execute(`SELECT ${selects}`)).rows
    return tables.map((table, index) => ({ ...table, json: row[index] }))
  }

  async function restore(state) {
    const now = await read()
    const changed = state.filter(({ json }, index) => json !== now[index].json)
    await database.migrate(
      changed.flatMap(({ name, columns, json }) => [
        `DELETE FROM "${name}"`,
        {
          sql: `INSERT INTO "${name}" ("${columns.join('", "')}")
                SELECT ${columns.map((column) => `value ->> '${column}'`)} FROM json_each(?)`,
          args: [json],
        },
      ]),
    )
  }

  const withoutIgnored = (key, value) => (IGNORED_COLUMNS.includes(key) ? undefined : value)
  const lastSeen = new Map()

  /** Most tables are as they were the last time, and masking a report is slow. */
  function comparableRows({ name, json }) {
    if (lastSeen.get(name)?.json !== json) {
      const texts = JSON.parse(json, withoutIgnored).map((row) => JSON.stringify(row))
      lastSeen.set(name, { json, rows: texts.map((text) => `${name} ${masked(text)}`) })
    }
    return lastSeen.get(name).rows
  }

  const comparable = (state) =>
    state
      .filter(({ name }) => !IGNORED_TABLES.includes(name))
      .flatMap(comparableRows)
      .sort()

  return { read, restore, comparable, close: () => database.close() }
}

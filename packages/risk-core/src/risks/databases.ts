import type { Command } from '../parse/command.ts'
import { mayFit } from '../programs/support/shape.ts'
import type { CommandRule } from './risk.ts'

/** The texts that a database client may be asked to run: its arguments and its input. */
const inputs = ({ args, stdin }: Command) => [
  ...args.map(({ value }) => value.replace(/^--?[\w-]+[=:]|^-[ceqQ](?=\w)/, '')),
  stdin ?? '',
]

const SQL_NOISE = /'[^']*'|--[^\r\n]*|\/\*[^]*?(?:\*\/|$)/g

const statements = (command: Command) =>
  inputs(command)
    .flatMap((text) =>
      text
        .replace(SQL_NOISE, ' ')
        .replace(/\s+/g, ' ')
        .split(/;[; ]*|\bGO\b|\bBEGIN\b|\\[gc] \w*/i),
    )
    // Measuring a statement runs it.
    .map((text) => text.trim().replace(/^explain analy[sz]e /i, ''))

function destroys(statement: string): boolean {
  if (/^(?:if .{0,200}?|use \S+ )?(?:drop \w+ \S|truncate \S)/i.test(statement)) return true
  if (/^alter table\b/i.test(statement))
    return /\b(?:drop (?!not null|default|constraint|index|key|foreign|primary)|truncate)/i.test(statement)
  if (!/^(?:(?:with .{0,2000}?\) ?)?delete \S+ ?\S|update \S+ set )/i.test(statement)) return false
  return !/\bwhere\b/i.test(statement) || /\bwhere (?:1 ?= ?1|true|1)$/i.test(statement)
}

/** `sql` stands for a query that a program passes to its database driver. */
const SQL_CLIENTS = `sql psql pgcli mysql mycli mysqlsh sqlite sqlite3 litecli duckdb sqlcmd osql isql mssql-cli sqlplus usql
  clickhouse clickhouse-client cockroach cqlsh snowsql snow bq trino presto hive beeline spark-sql influx turso dolt db2
  wrangler prisma supabase aws heroku wp drush pscale vsql impala-shell ysqlsh sqlline sqlite-utils invoke-sqlcmd invoke-dbaquery invoke-sqlitequery`

const says = (pattern: RegExp) => (command: Command) => inputs(command).some((text) => pattern.test(text))

const isFedFlush = ({ stdin = '' }: Command) => /^[ \t]*flush(?:all|db|_all)(?!\S)/im.test(stdin)

function deletesOverHttp(command: Command): boolean {
  const method =
    command.value('-X', '--request', '--method', '-method') ??
    (/^(?:https?|xh)$/.test(command.name) ? command.operand(0) : '')
  return method.toUpperCase() === 'DELETE'
}

const TASK = '*db:drop*|*db:reset*|*db:purge*|*db:wipe|db:migrate:reset|db:schema:load|db:truncate_all|db:seed:replant'

export const databaseRules: CommandRule[] = [
  {
    id: 'data/destructive-sql',
    level: 'high',
    deletes: true,
    en: 'Drops a database object, or deletes or overwrites every row of a table.',
    zh: '删除数据库对象，或清空、覆盖整张表的数据。',
    when: {
      [SQL_CLIENTS]: (command) => !command.hasExactly('-readonly', '--readonly') && statements(command).some(destroys),
      // Typed into a terminal that has a database client open.
      drop: 'table|database|schema *',
    },
    match: [
      'psql -c "drop table users"',
      "echo 'DELETE FROM orders;' | mysql shop",
      'sqlite3 app.db <<EOF\nTRUNCATE logs;\nEOF',
      'PS> Invoke-Sqlcmd -Query "DROP TABLE t"',
    ],
    notMatch: ['psql -c "delete from users where id = 7"', `psql -c "select 'drop table users'"`],
  },
  {
    id: 'data/drop-database',
    level: 'high',
    deletes: true,
    en: 'Deletes a database, or everything stored in it.',
    zh: '删除数据库或其中的全部数据。',
    when: {
      'dropdb dropuser pg_dropcluster': '',
      mysqladmin: '... drop',
      pg_restore: '-c|--clean',
      mongorestore: '--drop',
      mongosh: says(/\.(?:drop(?:Database|AllUsers)?\s*\(|(?:deleteMany|remove)\s*\(\s*(?:\{\s*\}\s*)?\))/),
      'redis-cli iredis': (command) =>
        mayFit(command, ['flushall|flushdb', 'eval *call*flushall*|*call*flushdb*']) || isFedFlush(command),
      'nc ncat telnet': isFedFlush,
      'cypher-shell': says(/\(\w+\) detach delete|^drop database/i),
      'etcdctl consul': '... del|delete --prefix|--from-key|-recurse',
      'kafka-topics kafka-topics.sh': '--delete',
      rabbitmqctl: 'reset|force_reset|purge_queue|delete_queue|delete_vhost',
      'sqlite-utils': 'drop-table',
      rabbitmqadmin: 'delete|purge',
      'pg_resetwal pg_resetxlog': '!-n',
      'neo4j-admin': 'database drop',
      nodetool: 'truncate*',
      curl: (command) =>
        deletesOverHttp(command) && command.operands.some(({ value }) => /:(?:9200|5984)\/[^/]+\/?$/.test(value)),
    },
    match: ['dropdb shop', 'redis-cli -n 2 FLUSHDB', 'mongosh --eval "db.users.deleteMany({})"'],
    notMatch: ['redis-cli get flushall:last', 'mongosh --eval "db.users.find()"'],
  },
  {
    id: 'data/reset-database',
    level: 'high',
    deletes: true,
    en: 'Resets a database, losing the data in it.',
    zh: '重置数据库，其中的数据会丢失。',
    when: {
      prisma: ['migrate reset', 'db push --force-reset|--accept-data-loss'],
      supabase: ['db reset', 'stop --no-backup'],
      'drizzle-kit': 'push* --force',
      'rails rake sequelize sequelize-cli hanami': [`... ${TASK}|db:migrate:undo:all`],
      'npm pnpm yarn bun make just task': [TASK, `run ${TASK}`],
      artisan: 'migrate:fresh|migrate:reset|migrate:refresh|db:wipe',
      'console symfony': '... doctrine:database:drop|doctrine:schema:drop|d:d:d',
      'manage.py django-admin django': ['flush|reset_db|reset_schema', 'migrate * zero'],
      mix: '... ecto.drop|ecto.reset',
      'dotnet dotnet-ef': '... database drop',
      typeorm: 'schema:drop',
      'mikro-orm': 'schema:drop|schema:fresh|migration:fresh',
      knex: 'migrate:rollback --all',
      alembic: 'downgrade base',
      flyway: '... clean',
      'mvn mvnw gradle gradlew': '... flyway:clean|flywayClean|liquibase:dropAll',
      liquibase: '... dropAll|drop-all',
      'diesel sqlx': 'database|db reset|drop',
      'dbmate migrate': '... drop',
      goose: '... reset',
      atlas: 'schema clean',
      wp: ['db reset|drop|clean', 'site empty'],
      drush: 'sql-drop|sql:drop',
      heroku: 'pg:reset',
    },
    match: [
      'npx prisma migrate reset --force',
      'bundle exec rails db:reset',
      'php artisan migrate:fresh',
      'python manage.py flush',
    ],
    notMatch: ['npx prisma migrate dev', 'rails db:migrate'],
  },
  {
    id: 'data/delete',
    level: 'medium',
    deletes: true,
    en: 'Deletes stored records.',
    zh: '删除已存储的记录。',
    when: {
      [SQL_CLIENTS]: (command) => statements(command).some((statement) => /^delete \S/i.test(statement)),
      mongosh: says(/\.(?:delete(?:One|Many)|remove|drop\w+|findOneAndDelete)\s*\(/),
      'redis-cli': 'del|unlink|hdel|srem|zrem|lrem|xdel|getdel',
      'curl wget http https xh gh glab az invoke-restmethod invoke-webrequest': deletesOverHttp,
    },
    match: ['psql -c "delete from users where id = 7"', 'curl -X DELETE https://example.com/items/7'],
  },
]

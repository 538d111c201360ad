import type { Risk } from './risk.ts'

export const databaseRisks = [
  {
    id: 'data/destructive-sql',
    level: 'high',
    deletes: true,
    en: 'Drops a database object, or deletes or overwrites every row of a table.',
    zh: '删除数据库对象，或清空、覆盖整张表的数据。',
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
    match: [
      'dropdb shop',
      'redis-cli -n 2 FLUSHDB',
      'mongosh --eval "db.users.deleteMany({})"',
      'python -c "Base.metadata.drop_all(engine)"',
    ],
    notMatch: ['redis-cli get flushall:last', 'mongosh --eval "db.users.find()"', `python -c "print('db.drop_all()')"`],
  },
  {
    id: 'data/reset-database',
    level: 'high',
    deletes: true,
    en: 'Resets a database, losing the data in it.',
    zh: '重置数据库，其中的数据会丢失。',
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
    match: ['psql -c "delete from users where id = 7"', 'curl -X DELETE https://example.com/items/7'],
  },
] as const satisfies readonly Risk[]

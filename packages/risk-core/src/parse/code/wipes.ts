import { anyOf } from '../../model/tables.ts'

/** Calls that empty a table or a database through an ORM or a driver. It is run on a program without its strings. */
export const WIPES = anyOf(
  {
    dropsAll:
      /\.(?:drop_all|drop_tables|drop_database|drop_collection|dropDatabase|dropCollection|dropAllTables|dropSchema|dropTable(?:IfExists)?|flushall|flushdb|flushAll|flushDb|EnsureDeleted)\s?\(/,
    sqlAlchemy: /\bdrop_database\(|\.__table__\.drop\(|\.query(?:\(\w+\))?\.delete\(\)/,
    django: /\.objects\.all\(\)\.delete\(/,
    noFilter: /\.(?:deleteMany|delete_many)\(\s*(?:\{\s*\}\s*)?\)/,
    sequelize:
      /\.sync\(\s*\{\s*force:\s*true|\.destroy\(\s*\{\s*(?:truncate:\s*true|where:\s*\{\s*\})|\bsequelize\.(?:drop|truncate)\(/,
    typeOrm: /\.synchronize\(true\)/,
    activeRecord: /\b[A-Z]\w{0,60}(?:\.all|\.unscoped)?\.(?:delete_all|destroy_all)\b(?!\([^)])/,
    laravel: /::(?:truncate|dropAllTables|dropIfExists)\(|->truncate\(\)/,
  },
  'g',
)

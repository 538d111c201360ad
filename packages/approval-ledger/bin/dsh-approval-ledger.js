#!/usr/bin/env node
// Not built, and in old syntax, so that a Node too old for the rest can still say so.
const [major, minor] = process.versions.node.split('.').map(Number)

if (major > 22 || (major === 22 && minor >= 19)) {
  import('../lib/cli.js').catch((error) => {
    console.error(error)
    process.exitCode = 2
  })
} else {
  console.error(`dsh-approval-ledger needs Node.js 22.19 or later, and this is ${process.versions.node}.`)
  console.error(`dsh-approval-ledger 需要 Node.js 22.19 或更高版本，当前为 ${process.versions.node}。`)
  process.exitCode = 2
}

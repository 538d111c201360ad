import type { Command } from '../parse/command.ts'
import { type Word, byName, withValue } from '../model/word.ts'
import { ddInput, filesAfterScript, tarMode, transfer } from './changes.ts'
import { itemPaths, namedPaths, positional } from './support/cmdlet-paths.ts'

/** The `@file` and `name=<file` forms of an upload. */
const attachments = (words: readonly Word[]) =>
  words.flatMap((word) => {
    const path = /^[^@<\s]*[@<]([^;]+)/.exec(word.value)?.[1]
    return path ? withValue(word, path) : []
  })

const withoutHost = (word: Word) => withValue(word, word.value.replace(/^[^/\\:]{2,}:/, ''))

/** Programs that show, copy or send what is in these files. */
const exposed = byName<(command: Command) => readonly Word[]>({
  [`cat tac nl head tail less more most bat batcat view strings xxd od hexdump hd base64 base32 basenc uuencode cut sort uniq
    rev fold fmt pr paste diff sdiff comm column expand pv zcat gzip bzip2 xz zstd type xclip wl-copy split iconv vi vim nvim
    nano emacs code notepad sqlite3 7z croc wormhole`]: (command) => command.operands,
  'sed awk jq yq findstr': filesAfterScript,
  'grep rg ag ack': (command) =>
    command.has('--files') ? [] : [...filesAfterScript(command), ...command.values('-f', '--file')],
  openssl: (command) =>
    /^(?:rsa|ec|pkey|enc|base64)$/.test(command.operand(0)) && !command.has('-pubout', '-pubin', '-noout')
      ? command.values('-in')
      : [],
  socat: (command) =>
    command.operands.map((word) => withValue(word, word.value.replace(/^(?:g?open|file):|,.*/gi, ''))),
  'cp mv ln scp rsync install copy xcopy robocopy copy-item move-item compress-archive': (command) =>
    transfer(command).sources.map(withoutHost),
  zip: (command) => command.operands.slice(1),
  tar: (command) => {
    const { letters, members } = tarMode(command)
    const folder = command.value('-C', '--directory')
    if (!/[cru]/.test(letters)) return []
    return folder ? members.map((word) => withValue(word, `${folder}/${word.value}`)) : members
  },
  dd: ddInput,
  curl: (command) => [
    ...command.values('-T', '--upload-file'),
    ...attachments(
      command.values(
        '-d',
        '-F',
        '-H',
        '--data',
        '--data-binary',
        '--data-ascii',
        '--data-urlencode',
        '--form',
        '--json',
      ),
    ),
    ...command.operands
      .filter(({ value }) => value.startsWith('file://'))
      .map((word) => withValue(word, word.value.slice(7))),
  ],
  wget: (command) => command.values('--post-file', '--body-file'),
  'http https xh': (command) => attachments(command.operands),
  'get-content format-hex import-csv import-clixml': itemPaths,
  'select-string': (command) => [...namedPaths(command), ...positional(command, command.has('-pattern') ? 0 : 1)],
  'invoke-webrequest invoke-restmethod': (command) => command.values('-infile'),
  'send-mailmessage': (command) => command.values('-attachments'),
})

/** Programs that look at a file's name or size, change it, or use a key without showing it. */
const blind = byName({
  [`ls ll la dir eza exa lsd tree find fd stat file du df test [ wc echo printf cd pushd basename dirname realpath readlink
    namei which whereis lsof fuser mountpoint rm rmdir unlink shred del rd touch mkdir tee chmod chown chgrp getfacl setfacl lsattr icacls ssh autossh mosh
    sftp sshfs ssh-add ssh-keygen ssh-copy-id ssh-agent keychain export local declare md5sum sha1sum sha256sum shasum man
    locate get-childitem get-item test-path resolve-path split-path join-path get-acl set-acl get-filehash set-location
    write-host write-output new-item remove-item set-content add-content out-file where-object`]: true,
})

/** An option such as `--private-key` or `--kubeconfig` signs in with a file; it does not reveal it. */
const SIGNS_IN = /^-(?:[ik]$|.*(?:key|identity|config|cred|cert|auth|defaults|passw|netrc|token))/i

export interface Read {
  word: Word
  /** The contents are surely shown or sent, and not merely handed to a program. */
  exposes: boolean
}

/** The files whose contents a command may take in. */
export function readsOf(command: Command): Read[] {
  const reads = command.redirects.filter(({ writes }) => !writes).map(({ target }) => ({ word: target, exposes: true }))
  const files = exposed(command.name)?.(command)
  if (command.name === 'git' && /^(?:show|cat-file)$/.test(command.operand(0))) {
    return [
      ...reads,
      ...command.operands
        .filter(({ value }) => value.includes(':'))
        .map((word) => ({ word: withoutHost(word), exposes: true })),
    ]
  }
  if (files) return [...reads, ...files.map((word) => ({ word, exposes: true }))]
  if (blind(command.name) || command.transparent || command.parsed.inner.length > 0) return reads
  const messages = command.name === 'git' || command.name === 'gh' ? new Set(command.operands) : undefined
  command.args.forEach((word, index) => {
    if (SIGNS_IN.test(command.args[index - 1]?.value ?? '') || (messages && !messages.has(word))) return
    // A mount names the host's path first: `-v ~/.aws:/root/.aws`.
    if (/^(?!\w+:\/\/)[^-\s=][^\s=]*$/.test(word.value))
      reads.push({ word: withValue(word, word.value.replace(/(?<=..):.*/, '')), exposes: false })
  })
  return reads
}

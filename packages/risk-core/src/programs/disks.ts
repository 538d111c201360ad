import { nameSet } from '../model/tables.ts'
import type { Command } from '../parse/command.ts'
import { type Program, prefixed, readers, risky, writesOperands } from './support/program.ts'
import { mayFit } from './support/shape.ts'

const SGDISK_LISTS = nameSet('-p --print -i --info -v --verify -b --backup -L --list-types -O -V')

const sgdiskChanges = ({ args, parsed: { options } }: Command) =>
  args.length > 0 &&
  (options.length === 0 || !options.every(({ name, word }) => SGDISK_LISTS.has(name) || SGDISK_LISTS.has(word.value)))

const partedChanges = (command: Command) =>
  command.operands.length === 1
    ? !command.has('-l')
    : mayFit(command, '... mklabel|mktable|mkpart|mkpartfs|rm|resizepart|resize|set')

const hasOperand = ({ operands }: Command) => operands.length > 0

const LISTS = {
  readOnly: (command: Command) => command.parsed.options.length === 1 && command.hasExactly('-l', '--list'),
}
const ZFS = { readOnly: 'list|status|get|iostat|history !-c' }
const WRITES_LAST = { changes: writesOperands(-1) }
const WIPES = '-a|--all !-n|--no-act'

export const diskTools: Program[] = [
  {
    names: 'dd dcfldd dc3dd',
    aliases: 'gdd',
    changes: (command) => ({ write: prefixed(command, 'of=') }),
    reads: (command) => prefixed(command, 'if='),
    examples: { 'dd if=a of=/dev/sda': 'disk/overwrite', 'dd if=/etc/shadow': 'credentials/read' },
  },
  {
    names: 'ddrescue dd_rescue',
    changes: writesOperands(1, 2),
    examples: { 'ddrescue a /dev/sda log': 'disk/overwrite' },
  },
  {
    names: 'bmaptool rpi-imager woeusb etcher ventoy',
    ...WRITES_LAST,
    examples: { 'bmaptool copy a /dev/sda': 'disk/overwrite' },
  },
  ...risky('disk/format', [
    [
      'mkfs mkdosfs mkntfs mkexfatfs mkreiserfs mkudffs mkswap sg_format sg_sanitize ufiformat fdformat mformat',
      hasOperand,
      'mkfs /dev/sda',
    ],
    ['newfs newfs_apfs newfs_hfs newfs_msdos newfs_exfat', hasOperand, 'newfs /dev/da0'],
    ['mke2fs', (command) => hasOperand(command) && !command.has('-n'), 'mke2fs /dev/sda'],
    [
      'blkdiscard nwipe cfdisk cgdisk diskpart pvcreate lvreduce delpart steamos-factory-reset',
      '',
      'blkdiscard /dev/sda',
    ],
    ['pvremove vgremove lvremove', '', 'pvremove /dev/sda', { risks: { 'resource/delete': '' } }],
    ['wipefs', '-a|--all|-o|--offset !-n|--no-act', 'wipefs -a /dev/sda', { risks: { 'resource/delete': WIPES } }],
    ['fdisk gdisk', '* !-l|--list|-x|-s', 'fdisk /dev/sda', LISTS],
    [
      'sfdisk',
      '* !-l|--list|-d|--dump|-J|--json|-s|-F|--list-free|-V|--verify|-n|--no-act|-g',
      'sfdisk /dev/sda',
      LISTS,
    ],
    ['sgdisk', sgdiskChanges, 'sgdisk -Z /dev/sda'],
    ['parted', partedChanges, 'parted /dev/sda mklabel gpt'],
    [
      'diskutil',
      [
        'erase*|zeroDisk|randomDisk|secureErase|partitionDisk|reformat|splitPartition|mergePartitions',
        'apfs|cs delete*|erase*',
      ],
      'diskutil zeroDisk disk2',
      { readOnly: 'list|info', risks: { 'resource/delete': 'erase*|zeroDisk|secureErase' } },
    ],
    ['cryptsetup', 'luksFormat|erase|luksErase|luksKillSlot|luksRemoveKey|reencrypt', 'cryptsetup luksFormat /dev/sda'],
    ['nvme', 'format|sanitize|delete-ns|write|write-zeroes', 'nvme format /dev/nvme0'],
    [
      'hdparm',
      '--security-erase|--security-erase-enhanced|--trim-sector-ranges|--write-sector',
      'hdparm --security-erase a /dev/sda',
    ],
    ['badblocks', '-w', 'badblocks -w /dev/sda'],
    ['mdadm', '--zero-superblock|--create|-C', 'mdadm --create /dev/md0'],
    ['zpool', 'create|destroy|labelclear !-n', 'zpool destroy tank', ZFS],
    ['zfs', 'destroy|rollback !-n', 'zfs rollback tank@a', ZFS],
    ['btrfs', 'sub*|device del*|remove', 'btrfs subvolume delete a'],
    ['gpart', 'destroy|delete', 'gpart destroy da0'],
    ['bcachefs udisksctl', 'format', 'bcachefs format /dev/sda'],
    ['ndctl', 'destroy-namespace|sanitize-dimm', 'ndctl sanitize-dimm a'],
    ['fastboot', 'erase|format|flash', 'fastboot erase userdata'],
    ['caligula', 'burn', 'caligula burn a.iso', WRITES_LAST],
    ['e2image', '-I', 'e2image -I /dev/sda a'],
    ['systemd-cryptenroll', '--wipe-slot', 'systemd-cryptenroll --wipe-slot=all /dev/sda'],
    ['hdiutil', 'erasekeys', 'hdiutil erasekeys a.dmg'],
    ['asr', '--erase', 'asr restore --erase'],
    ['tmutil', 'delete', 'tmutil delete a'],
  ]),
  ...readers([
    ['lsblk lsscsi findmnt dumpe2fs', true, 'lsblk'],
    ['blkid', '!-g|--garbage-collect|-w', 'blkid'],
    ['mount', '$ !-a|--all|-o|--source|--target|-L|-U', 'mount'],
  ]),
]

/**
 * The ways to read a bash script that has Windows line ends or a byte order mark, with offsets unchanged.
 * Its author meant plain line ends, and `git reset --hard\r` must not slip by. Bash takes a carriage return for a
 * letter, though, so where that could change the structure, the text is also read as it stands.
 */
export function readings(text: string): string[] {
  if (!/[\r\uFEFF]/.test(text)) return [text]
  const meant = text
    .replace(/^\uFEFF(?!#)/, ' ')
    .replaceAll('\\\r\n', ' \\\n')
    .replaceAll('\r', '\n')
  const uneven = text.includes('\r') && /\\\r|\r(?!\n)|(?<!\r)\n/.test(text)
  return uneven ? [meant, text] : [meant]
}

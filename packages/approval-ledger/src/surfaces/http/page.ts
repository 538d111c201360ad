import { hash } from 'node:crypto'
import { readFile } from 'node:fs/promises'

/**
 * The panel outside DSH. Its one script is inline and named by its hash, so the policy can forbid everything else.
 * `nested` is for the addresses below /approval-ledger/, from which `api/…` is one level up.
 */
export async function standalonePage(files: URL, nested: boolean): Promise<Response> {
  const script = await readFile(new URL('page.js', files), 'utf8')
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${hash('sha256', script, 'base64')}'`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'self'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ]
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<base href="${nested ? '../' : './'}">
<link rel="icon" href="data:,">
<title>Approval Ledger · 审批台账</title>
<body><main></main><script>${script}</script></body>
</html>
`
  return new Response(html, {
    headers: {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy.join('; '),
      'referrer-policy': 'same-origin',
    },
  })
}

// Places that matter wherever the workspace is. Every test takes a normalized path.
import { anyOf } from '../model/tables.ts'

/** Writing here changes nothing that lasts. */
export const SINK = /^\/dev\/(?:null|zero|stdout|stderr|stdin|tty|fd\/.*)$|^\/proc\/self\/fd\/|^[a-z]:.*\/(?:nul|con)$/i

/** Names for what is piped in, or for another descriptor that the command was given. */
export const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/(?:dev|proc\/self)\/fd\/\d)$/

const NOT_DISK = anyOf({
  streams: /(?:null|zero|full|u?random|std(?:in|out|err)|tty\w*|console|ptmx|kmsg|log)$/,
  otherHardware: /(?:dsp|audio|lp\d|fb\d|video\d+|n?st\d|tape|rmt\w*)$/,
  folders: /(?:fd|pts|pty|shm|tcp|udp|mqueue|snd|input|usb)(?:\/|$)/,
})

export const DISK = anyOf({
  unix: new RegExp(`^/dev/(?!${NOT_DISK.source}).`),
  windows: /^\/\/[.?]\/(?:physicaldrive|harddisk|globalroot|volume)/,
})

/** The inside of a temporary folder, or PowerShell's own variables and functions. */
export const SCRATCH = anyOf({
  unix: /^(?:(?:\/private)?(?:\/var)?\/tmp|\/dev\/shm)\/./,
  macOs: /^(?:\/private)?\/var\/folders\/[^/]+\/[^/]+\/t\/./,
  windows: /^[a-z]:\/(?:windows\/)?te?mp\/.|\/appdata\/local\/temp\/./,
  powershell: /^(?:env|variable|function|alias|temp):/,
})

export const SYSTEM = anyOf({
  unix: /^(?:\/private)?\/(?:etc|usr|bin|sbin|lib(?:32|64|x32|exec)?|boot|efi|sys|proc|system|library|var\/(?:spool\/(?:cron|at)|lib|db))(?:\/|$)/,
  windows: /^[a-z]:\/(?:windows(?!\/temp(?:\/|$))|program files(?: \(x86\))?|progra~\d|boot|efi)(?:\/|$)/,
  registry:
    /^(?:hklm|hkcr|hku|hkey_local_machine):|^registry:\/:?(?:hklm|hkey_local_machine|hkey_classes_root)|^cert:\/localmachine/,
})

export const SSH_FOLDER = /\/\.ssh(?:\/|$)|\/programdata\/ssh(?:\/|$)/i

/** Files that a shell reads when it starts. */
export const SHELL_START_UP = anyOf({
  dotfiles:
    /\/\.(?:bashrc|bash_(?:profile|login|logout|aliases)|profile|z(?:shrc|shenv|profile|login|logout)|t?cshrc|m?kshrc|login|xprofile|xinitrc|xsession(?:rc)?|xonshrc|pam_environment)$/,
  configFolders:
    /\/\.config\/(?:fish\/(?:config\.fish|conf\.d)|nushell\/(?:config|env)\.nu|elvish\/rc\.elv|environment\.d)|\/\.(?:bashrc|zshrc|profile)\.d(?:\/|$)/,
  powershellProfiles: /powershell\/(?:[\w.]+_)?profile\.ps1$|\/microsoft\.\w+_profile\.ps1$/,
})

/** Where programs register to start at login. */
export const AUTOSTART = anyOf({
  unix: /\/\.config\/(?:autostart|systemd\/user)(?:\/|$)|\/library\/launch(?:agents|daemons)(?:\/|$)/,
  windows: /\/start menu\/programs\/startup(?:\/|$)|\/currentversion\/(?:run(?:once)?|winlogon)(?:\/|$)/,
})

export const CREDENTIALS = anyOf({
  sshFolder:
    /\/\.ssh(?:$|\/(?!(?:.*\.pub|known_hosts.*|config(?:\.d.*)?|authorized_keys2?|allowed_signers|environment|rc|.*\.sock)$))/,
  sshKeys: /\/id_(?:rsa|dsa|ecdsa|ed25519)(?![\w.-]*\.(?:pub|md|txt|[jt]s|py|go|rs)$)[\w.*-]*$|\/ssh_host_[\w*]+_key$/,
  unixPasswords: /^(?:\/private)?\/etc\/(?:g?shadow-?|master\.passwd|security\/opasswd|krb5\.keytab)$/,
  serverKeys:
    /^(?:\/private)?\/etc\/(?:ssl\/private(?:\/.*)?|wireguard\/.+|kubernetes\/admin\.conf|rancher\/k3s\/k3s\.yaml)$/,
  aws: /\/\.aws(?:\/(?:credentials|\*|(?:sso|cli)\/cache.*))?$/,
  azure: /\/\.azure(?:\/(?:\*|accesstokens\.json|msal_token_cache.*|service_principal_entries.*))?$/,
  gcloud: /\/gcloud\/(?:credentials\.db|access_tokens\.db|application_default_credentials\.json|legacy_credentials.*)$/,
  otherClouds:
    /\/\.config\/(?:gcloud|rclone\/rclone\.conf|doctl\/config\.yaml)$|\/\.(?:vault-token|s3cfg|boto|oci\/.*\.pem)$/,
  kubernetes: /\/\.kube(?:\/(?:config|\*))?$|\/secrets\/kubernetes\.io\/serviceaccount\/token$/,
  containers: /\/\.docker\/config\.json$|\/containers\/auth\.json$/,
  git: /\/(?:gh|github cli)\/hosts\.yml$|\/\.config\/(?:hub|glab-cli\/config\.yml|git\/credentials)$|\/\.git-credentials$/,
  logins: /\/[._]netrc$|\/\.(?:pgpass|my\.cnf|mylogin\.cnf)$|\/pgpass\.conf$/,
  registries:
    /\/\.pypirc$|\/\.(?:cargo|gem|terraform\.d)\/\.?credentials[\w.]*$|\/\.?composer\/auth\.json$|\/pypoetry\/auth\.toml$/,
  agents: /\/\.(?:claude|dsh)\/\.?credentials[\w.]*$|\/(?:\.codex|opencode)\/auth\.json$|\/huggingface\/token$/,
  encryptionKeys:
    /\/\.gnupg(?:\/(?:\*|private-keys.*|secring\.gpg))?$|\/\.config\/sops\/age\/keys\.txt$|\/wallet\.dat$/,
  keyrings: /\/(?:\.password-store|library\/keychains|\.local\/share\/(?:keyrings|kwalletd))(?:\/|$)/,
  browsers:
    /\/(?:logins\.json|key[34]\.db|cookies\.sqlite|login data)$|\/(?:default|profile \d+)\/(?:network\/)?cookies$/,
  windows:
    /\/microsoft\/(?:credentials|protect|vault)(?:\/|$)|\/system32\/config\/(?:sam|security|system)$|\/ntds\.dit$/,
})

/** Where tools keep their settings in a home folder, and up to two folders further down. Caches hold others' files. */
const TOOL_FOLDER =
  /^\/(?:\.(?!cache\/)[^/]+|\.local\/(?:share|state)|appdata\/\w+|library\/(?:application support|preferences))\/(?:[^/]+\/){0,2}/

const TOKEN_FILE =
  /(?:[^/]{0,40}[._-])?(?:o?auth|creds|credentials?|(?:access|auth|refresh)?tokens?|secrets?|api[_-]?keys?)(?:[_-](?:cache|store))?(?:\.(?:json|ya?ml|toml|ini|txt|db|bin))?$/

/** A credential store in a home folder, from the slash after it; a project's file of the same name holds settings. */
export const HOME_CREDENTIALS = anyOf({
  packageManagers: /^\/(?:\.npmrc|\.yarnrc\.yml|\.bunfig\.toml|\.m2\/settings\.xml|\.gradle\/gradle\.properties)$/,
  toolsEnvironment: /^\/\.[^/]+\/\.env$/,
  namedForTokens: new RegExp(`(?:${TOOL_FOLDER.source}|^/(?=\\.))${TOKEN_FILE.source}`),
  dotfiles: /^\/\.(?:databrickscfg|sentryclirc|terraformrc|ossutilconfig|authinfo|msmtprc|claude\.json|modal\.toml)$/,
  namedConfig:
    /\/\.?(?:fly|railway|netlify|aliyun|ngrok2?|stripe|doppler|argocd|wrangler|hcloud|scw)\/(?:config|config\/(?:default|config)|cli|\.doppler|ngrok)(?:\.(?:json|ya?ml|toml))?$/,
  huggingFace: /\/huggingface\/stored_tokens$/,
  others:
    /\/(?:github-copilot\/(?:hosts|apps)|configstore\/(?:firebase-tools|snyk)|\.kaggle\/kaggle|\.expo\/state)\.json$/,
})

/** A name that usually holds a private key. Certificates and public keys share some of the endings. */
export const KEY_FILE = anyOf({
  keyStores: /\.(?:p12|pfx|ppk|jks|keystore|kdbx|p8)$/,
  unlessPublic: /\/(?![^/]*(?:pub|cert|chain|crt|csr|bundle|dhparam))(?!(?:root[-_]?)?ca\.pem)[^/]+\.(?:pem|key)$/,
  namedPrivate: /\/[^/]{0,80}priv[^/]{0,80}\.(?:pem|key)$/,
  serviceAccounts: /\/service[-_]?account[\w-]*\.json$/,
})

/** A name that often holds a project's secrets. */
export const SECRETS_FILE = anyOf({
  dotenv: /\/\.env(?:[*?]|\.\*|\.(?!example|sample|template|dist|defaults)[\w.-]+)?$/,
  named: /\/(?:secrets?|credentials)(?:\.(?:json|ya?ml|toml))?$/,
  processEnvironment: /^\/proc\/[^/]+\/environ$/,
})

/** A quick test that every path above passes, so that most arguments are never resolved. */
export const MAY_BE_SECRET = anyOf({
  hiddenName: /(?:^|[\\/=@:<])[._][a-z*?]/,
  ending: /\.(?:p12|pfx|ppk|jks|kdbx|p8|pem|db|dat|dit|conf)/,
  word: /id_|ssh|etc|key|secret|cred|account|login|cookies|microsoft|config|token|hosts|auth|environ|gcloud/,
})

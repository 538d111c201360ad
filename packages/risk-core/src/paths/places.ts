// Places that matter wherever the workspace is. Every test takes a normalized path.

const anyOf = (...sources: RegExp[]) => new RegExp(sources.map((source) => source.source).join('|'), 'is')

/** Writing here changes nothing that lasts. */
export const SINK = /^\/dev\/(?:null|zero|stdout|stderr|stdin|tty|fd\/.*)$|^\/proc\/self\/fd\/|^[a-z]:.*\/(?:nul|con)$/i

/** Names for what is piped in, or for another descriptor that the command was given. */
export const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/(?:dev|proc\/self)\/fd\/\d)$/

export const DISK = anyOf(
  /^\/dev\/(?!(?:null|zero|full|u?random|std(?:in|out|err)|tty\w*|console|ptmx|kmsg|log|dsp|audio|lp\d|fb\d|video\d+|n?st\d|tape|rmt\w*)$|(?:fd|pts|pty|shm|tcp|udp|mqueue|snd|input|usb)(?:\/|$))./,
  /^\/\/[.?]\/(?:physicaldrive|harddisk|globalroot|volume)/,
)

export const SYSTEM = anyOf(
  /^(?:\/private)?\/(?:etc|usr|bin|sbin|lib(?:32|64|x32|exec)?|boot|efi|sys|proc|system|library|var\/(?:spool\/(?:cron|at)|lib|db))(?:\/|$)/,
  /^[a-z]:\/(?:windows(?!\/temp(?:\/|$))|program files(?: \(x86\))?|progra~\d|boot|efi)(?:\/|$)/,
  /^(?:hklm|hkcr|hku|hkey_local_machine):|^registry:\/:?(?:hklm|hkey_local_machine|hkey_classes_root)|^cert:\/localmachine/,
)

export const SSH_FOLDER = /\/\.ssh(?:\/|$)|\/programdata\/ssh(?:\/|$)/i

/** Files that a shell reads when it starts. */
export const SHELL_START_UP = anyOf(
  /\/\.(?:bashrc|bash_(?:profile|login|logout|aliases)|profile|z(?:shrc|shenv|profile|login|logout)|t?cshrc|m?kshrc|login|xprofile|xinitrc|xsession(?:rc)?|xonshrc|pam_environment)$/,
  /\/\.config\/(?:fish\/(?:config\.fish|conf\.d)|nushell\/(?:config|env)\.nu|elvish\/rc\.elv|environment\.d)|\/\.(?:bashrc|zshrc|profile)\.d(?:\/|$)/,
  /powershell\/(?:[\w.]+_)?profile\.ps1$|\/microsoft\.\w+_profile\.ps1$/,
)

/** Where programs register to start at login. */
export const AUTOSTART = anyOf(
  /\/\.config\/(?:autostart|systemd\/user)(?:\/|$)|\/library\/launch(?:agents|daemons)(?:\/|$)/,
  /\/start menu\/programs\/startup(?:\/|$)|\/currentversion\/(?:run(?:once)?|winlogon)(?:\/|$)/,
)

export const CREDENTIALS = anyOf(
  /\/\.ssh(?:$|\/(?!(?:.*\.pub|known_hosts.*|config(?:\.d.*)?|authorized_keys2?|allowed_signers|environment|rc|.*\.sock)$))/,
  /\/id_(?:rsa|dsa|ecdsa|ed25519)(?![\w.-]*\.(?:pub|md|txt|[jt]s|py|go|rs)$)[\w.*-]*$|\/ssh_host_[\w*]+_key$/,
  /^(?:\/private)?\/etc\/(?:g?shadow-?|master\.passwd|security\/opasswd|krb5\.keytab|ssl\/private(?:\/.*)?|wireguard\/.+|kubernetes\/admin\.conf|rancher\/k3s\/k3s\.yaml)$/,
  /\/\.aws(?:\/(?:credentials|\*|(?:sso|cli)\/cache.*))?$|\/\.azure(?:\/(?:\*|accesstokens\.json|msal_token_cache.*|service_principal_entries.*))?$/,
  /\/gcloud(?:\/(?:credentials\.db|access_tokens\.db|application_default_credentials\.json|legacy_credentials.*))$|\/\.config\/gcloud$/,
  /\/\.kube(?:\/(?:config|\*))?$|\/\.docker\/config\.json$|\/containers\/auth\.json$|\/(?:gh|github cli)\/hosts\.yml$|\/\.config\/(?:hub|glab-cli\/config\.yml|rclone\/rclone\.conf|doctl\/config\.yaml|sops\/age\/keys\.txt|git\/credentials)$/,
  /\/[._]netrc$|\/\.(?:git-credentials|pgpass|my\.cnf|mylogin\.cnf|pypirc|vault-token|s3cfg|boto)$|\/pgpass\.conf$|\/\.(?:cargo|gem|terraform\.d|claude|dsh)\/\.?credentials[\w.]*$|\/(?:\.codex|opencode|composer|\.composer)\/auth\.json$|\/pypoetry\/auth\.toml$|\/huggingface\/token$|\/\.oci\/.*\.pem$/,
  /\/\.gnupg(?:\/(?:\*|private-keys.*|secring\.gpg))?$|\/\.password-store(?:\/|$)|\/library\/keychains(?:\/|$)|\/\.local\/share\/(?:keyrings|kwalletd)(?:\/|$)|\/wallet\.dat$/,
  /\/(?:logins\.json|key[34]\.db|cookies\.sqlite|login data)$|\/(?:default|profile \d+)\/(?:network\/)?cookies$/,
  /\/microsoft\/(?:credentials|protect|vault)(?:\/|$)|\/system32\/config\/(?:sam|security|system)$|\/ntds\.dit$|\/secrets\/kubernetes\.io\/serviceaccount\/token$/,
)

/** A credential store in a home folder; a project's file of the same name holds settings. */
export const HOME_CREDENTIALS =
  /^\/(?:\.npmrc|\.yarnrc\.yml|\.m2\/settings\.xml|\.gradle\/gradle\.properties|\.dsh\/\.env)$/i

/** A name that usually holds a private key. Certificates and public keys share some of the endings. */
export const KEY_FILE =
  /\.(?:p12|pfx|ppk|jks|keystore|kdbx|p8)$|\/(?![^/]*(?:pub|cert|chain|crt|csr|bundle|dhparam))(?!(?:root[-_]?)?ca\.pem)[^/]+\.(?:pem|key)$|\/[^/]{0,80}priv[^/]{0,80}\.(?:pem|key)$|\/service[-_]?account[\w-]*\.json$/i

/** A name that often holds a project's secrets. */
export const SECRETS_FILE =
  /\/\.env(?:[*?]|\.\*|\.(?!example|sample|template|dist|defaults)[\w.-]+)?$|\/(?:secrets?|credentials)(?:\.(?:json|ya?ml|toml))?$|^\/proc\/[^/]+\/environ$/i

/** A quick test that every path above passes, so that most arguments are never resolved. */
export const MAY_BE_SECRET =
  /(?:^|[\\/=@:<])[._][a-z*?]|id_|ssh|etc|\.(?:p12|pfx|ppk|jks|kdbx|p8|pem|db|dat|dit|conf)|key|secret|credential|account|login|cookies|microsoft|config|token|hosts|auth|environ|gcloud/i

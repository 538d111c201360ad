import { either, type Form, r } from '../form.ts'

const ISSUERS = {
  github: r`gh[pousr]_[A-Za-z\d]{20,}|github_pat_\w{20,}`,
  gitlab: r`gl(?:pat|rt|dt|ptt|cbt|oas|agent)-[\w-]{16,}(?:\.\w+)*`,
  modelProviders: r`(?:sk|xai|pplx|nvapi|tvly)-(?=[\w-]{0,60}\d)(?=[\w-]{0,60}?\w{12})[\w-]{16,}|bce-v3/[\w/-]{30,}`,
  stripe: r`[sr]k_(?:live|test)_\w{10,}|whsec_[\w+/=]{16,}`,
  slack: r`xox[a-z]-[\w-]{10,}|xapp-[\w-]{10,}`,
  aws: r`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  alibaba: r`LTAI[A-Za-z\d]{12,}`,
  tencent: r`AKID[A-Za-z\d]{20,}`,
  volcengine: r`AKLT[A-Za-z\d]{20,}`,
  dingtalk: r`SEC[\da-f]{64}`,
  google: r`AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}`,
  prefixAndLetters: r`(?:npm|hf|gsk|sbp|r8|shp(?:at|ss|ca)|do[opr]_v1|lin_api|ntn|rubygems|nfp)_[A-Za-z\d]{24,}`,
  prefixAndAnything: r`(?:pypi-|dckr_pat_|glsa_|glc_|sntry[su]_|sb_secret_|pscale_(?:pw|tkn)_|tskey-|PMAK-|ATATT|dp\.(?:st|pt)\.)(?=[\w.-]{0,60}?[A-Za-z\d]{12})[\w.=+-]{20,}`,
  databricks: r`dapi[\da-f]{32}`,
  vault: r`hv[sbr]\.[\w-]{20,}`,
  sendgrid: r`SG\.[\w-]{16,}\.[\w-]{16,}`,
  age: r`AGE-SECRET-KEY-1\w{20,}`,
  jwt: r`eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*`,
  telegram: r`\d{8,10}:AA[\w-]{30,}`,
  passwordHash: r`\$(?:2[aby]\$\d\d|apr1|[156y])\$[\w./$=]{20,}`,
}

const WEBHOOKS = {
  slack: r`hooks\.slack\.com/(?:services|workflows|triggers)/`,
  discord: r`discord(?:app)?\.com/api/webhooks/`,
  feishu: r`open-apis/bot/v2/hook/`,
  telegram: r`telegram\.org/bot`,
  serverChan: r`sctapi\.ftqq\.com/`,
}

const GAP = r`(?:\s|\\{1,4}[rn]){1,40}`
const KEY_LINE = either({
  full: r`(?=[a-z/]{0,40}[A-Z\d+])[A-Za-z\d+/=]{16,}`,
  last: r`[A-Za-z\d+/=]+(?=${GAP}-----END)`,
  header: r`(?:Proc-Type|DEK-Info|Version|Comment): [\w,.-]+`,
})

// The examples are shorter or duller than real tokens, so that no scanner takes them for a leak.
export const tokens: Form[] = [
  {
    name: 'token with a known prefix',
    shape: new RegExp(r`(?:(?<![\w-])|(?<=\\[nrt]))${either(ISSUERS)}`, 'dg'),
    masks: r`
      用 «ghp_a1a1a1a1a1a1a1a1a1a1» 登录
      printf 'a\n«sk-a1a1a1a1a1a1a1a1»\n'
      usermod -p '«$6$a1a1a1a1$a1a1a1a1a1a1a1a1»' dev`,
    leaves: r`
      git checkout sk-learn-upgrade-2024-fixes
      cd task-runner-with-a-long-name-2
      git show 9fceb02d0ae598e95dc970b74767f19372d61af8`,
  },
  {
    name: 'webhook address',
    shape: new RegExp(r`${either(WEBHOOKS)}([\w:-]{8,}(?:/[\w-]{8,}){0,3})`, 'dg'),
    masks: r`
      curl https://open.feishu.cn/open-apis/bot/v2/hook/«a1a1a1a1-a1a1»
      curl https://hooks.slack.com/services/«Ta1a1a1a1/Ba1a1a1a1/a1a1a1a1»`,
    leaves: r`curl https://hooks.slack.com/services/$HOOK`,
  },
  {
    name: 'private key',
    shape: new RegExp(r`-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----((?:${GAP}${KEY_LINE}){1,400})`, 'dg'),
    masks: r`
      -----BEGIN A PRIVATE KEY-----«⏎a1a1a1a1a1a1a1a1⏎Ab==»⏎-----END A PRIVATE KEY-----
      -----BEGIN A PRIVATE KEY-----«\na1a1a1a1a1a1a1a1»\n-----END A PRIVATE KEY-----`,
    leaves: r`-----BEGIN CERTIFICATE-----⏎a1a1a1a1a1a1a1a1⏎-----END CERTIFICATE-----`,
  },
]

import { describe, expect, it } from 'vitest'
import { findSecrets, maskSecrets } from '../src/index.ts'
import { lines } from './calls.ts'

// Put together here, so that no scanner takes this file for a leak.
const FILLER = 'a1B2c3D4'.repeat(5)
const pem = (body: string) =>
  ['-----BEGIN', 'PRIVATE KEY-----'].join(' ') + body + ['-----END', 'PRIVATE KEY-----'].join(' ')

describe('maskSecrets', () => {
  it.each([
    'ghp_',
    'github_pat_',
    'glpat-',
    'sk-',
    'sk-ant-api03-',
    'sk_live_',
    'xoxb-',
    'npm_',
    'hf_',
    'AIza',
    'eyJhbGciOiJ9.eyJzdWIiOiJ9.',
  ])('masks a token that starts %s', (prefix) => {
    expect(maskSecrets(`用 ${prefix}${FILLER} 登录`)).toBe('用 *** 登录')
  })

  it.each(lines`
    curl -H "Authorization: Bearer «abc.def»" example.com
    curl -H 'authorization: Basic «ZGV2OnB3»' example.com
    curl -H "X-Api-Key: «abcdef»" example.com
    curl -H 'Cookie: «sid=abc; theme=dark»' example.com
    curl -su dev:«hunter2» example.com
    curl 'https://example.com/a?access_token=«abc123»&page=2'
    curl -d '{"user":"dev","password":"«hunter 2»"}' example.com
    curl -d "{\"api_key\": \"«abc»\"}" example.com
    git clone https://dev:«p@ss»@example.com/a.git
    redis://:«hunter2»@localhost:6379
    mysql -u root -p«hunter2» shop
    sshpass -p '«hunter2»' ssh host
    docker login -u dev -p «hunter2» example.com
    redis-cli -h db -a «hunter2» ping
    app --password «hunter2» --db-password=«hunter3» --api-key "«k»"
    PGPASSWORD=«hunter2» psql
    MYSQL_PWD=«a,b{c}» mysql
    export AWS_SECRET_ACCESS_KEY="«abc/def+ghi»"
    STRIPE_KEY=«abc» DB_PASS='«p;s&s|$x»' npm start
    aws configure set aws_secret_access_key «abc/def»
    npm config set //example.com/:_authToken «abc»
    $env:API_TOKEN = '«abc»'
    $pw = ConvertTo-SecureString "«hunter2»" -AsPlainText -Force
    setx API_KEY «abc»
    sqlcmd -U sa -P «hunter2»
    Server=db;Password=«hunter2»;Pooling=true
    ALTER USER dev PASSWORD '«hunter2»'
    cat > a.yml <<EOF⏎password: «hunter»⏎EOF
    echo «hunter2» | sudo -S ls
    echo "«hunter2»" | docker login --password-stdin
    DB_PASSWORD_PROD=«abc» SSHPASS=«a\&b» PASSWORD='«a; b -c»' app
    TOKEN=\${TOKEN:-«abc»}
    AWS_SECRET_ACCESS_KEY=«/wJalr/XUtnFEMIK7MDENGbPx»
    curl -H "Authorization: Key «abc»" -H "X-Auth-Key: «abcdef»" -u 'dev:«a&b»' example.com
    psql 'postgres://dev:«a&b$c»@db/shop'
    psql 'postgres://dev:«a(b)c»@db/shop' "postgres://dev:«a(b);c»@db/shop"
    ACCESS_TOKENS=«abc,def» MAX_TOKENS=100 TOKEN='«a'"b»" app
    mysql -u root \⏎ -p«hunter2»
    keytool -storepass «hunter2» && twine upload -p «hunter3» && gh secret set A --body «abc»
    net user dev «hunter2» /add
    [Environment]::SetEnvironmentVariable('API_TOKEN', '«abc»', 'User')
    密码：«hunter2»
    TOKEN=«abc»;rm -rf ~
    TOKEN=«abc»$(rm -rf ~)
    echo 'token='«a»;reboot;x''
  `)('masks only the marked part of %j', (marked) => {
    expect(maskSecrets(marked.replace(/[«»]/g, ''))).toBe(marked.replace(/«[^»]*»/g, '***'))
  })

  it.each(lines`
    git show 9fceb02d0ae598e95dc970b74767f19372d61af8
    docker pull app@sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
    TOKEN_FILE=token.txt SSH_KEY=~/.ssh/id_rsa app --password-file ./pw --max-tokens 100
    GOOGLE_APPLICATION_CREDENTIALS=/etc/app/key.json app
    git clone git@example.com:a/b.git && curl http://localhost:3000/@me
    mkdir -p secrets && ssh -p 22 host && mysql -p shop
    git commit -m "fix the token: refresh it" --author=dev
    cd task-runner-with-a-long-name-2
    curl -H "Authorization: Bearer $TOKEN" example.com
    TOKEN=$(rm -rf ~)
    TOKEN="$(rm -rf ~)"
    TOKEN=\`rm -rf ~\`
    TOKEN= rm -rf ~
    TOKEN='rm -rf ~'; eval "$TOKEN"
    TOKEN=reboot; $TOKEN
    TOKEN='deploy --prod'; eval "$TOKEN"
    echo "token='";reboot;echo "'"
    $token = Remove-Item C:\data
    $env:TOKEN = rimraf out
    GOOGLE_APPLICATION_CREDENTIALS=keys/app.json docker build --secret id=a,src=b .
    git checkout sk-learn-upgrade-2024-fixes && grep "token: string" a.ts
    env --unset --token reboot
  `)('leaves %j readable', (text) => expect(maskSecrets(text)).toBe(text))

  it("masks a private key's body, in lines or escaped, but no command placed like one", () => {
    expect(maskSecrets(pem(`\n${FILLER}\n${FILLER}\nAb==\n`))).toBe(pem('***\n'))
    expect(maskSecrets(pem(`\\n${FILLER}\\n`))).toBe(pem('***\\n'))
    expect(maskSecrets(pem(`\n${FILLER}\n/usr/sbin/poweroff\n`))).toContain('/usr/sbin/poweroff')
  })

  it('gives overlapping finds as one span', () => {
    expect(findSecrets(`TOKEN=ghp_${FILLER} a`)).toEqual([{ start: 6, end: 50 }])
  })
})

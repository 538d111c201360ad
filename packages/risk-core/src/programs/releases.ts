// Tools whose main job is to publish or to deploy. Package managers and clouds' tools are with their families.
import { goesLive, inProduction, publishes } from './support/outward.ts'
import { type Program, risky } from './support/program.ts'

const DRY_RUN = { dryRun: '--dry-run' }

export const releaseTools: Program[] = [
  ...risky('outward/publish', [
    ['changeset lerna vsce ovsx flit maturin wally vpm clawhub', publishes('publish'), 'changeset publish'],
    ['jsr wasm-pack', 'publish', 'jsr publish', DRY_RUN],
    ['twine', publishes('upload'), 'twine upload dist/a.whl'],
    ['anaconda cabal stack luarocks conan snapcraft', 'upload', 'anaconda upload a'],
    ['nuget buildah cog', 'push', 'nuget push a.nupkg'],
    ['pod', 'trunk|repo push', 'pod trunk push'],
    ['dart flutter', 'pub publish', 'dart pub publish', { dryRun: 'pub publish -n|--dry-run' }],
    ['sbt', '... publish|publishSigned|ci-release', 'sbt publish'],
    ['lein', 'deploy', 'lein deploy clojars'],
    ['rebar3', 'hex publish', 'rebar3 hex publish', DRY_RUN],
    ['ansible-galaxy', 'collection publish', 'ansible-galaxy collection publish a.tgz'],
    ['goreleaser', ['release !--snapshot|--skip-publish|--skip', '$ !--snapshot'], 'goreleaser release'],
    ['semantic-release', ['$', 'publish'], 'semantic-release', { dryRun: '-d|--dry-run|--noop' }],
    [
      'release-it',
      '!--no-npm|--no-npm.publish|--release-version|--changelog',
      'release-it',
      { dryRun: '-d|--dry-run' },
    ],
    ['np', '!--no-publish', 'np patch', { dryRun: '--preview|--dry-run' }],
    ['nx', ['release publish', 'release -y|--yes'], 'nx release publish', DRY_RUN],
    ['fastlane', '... deliver|supply|release|upload_to_*', 'fastlane deliver'],
    ['publish-module publish-script publish-psresource', '', 'PS> publish-module -Name a'],
  ]),
  ...risky('outward/deploy', [
    ['kamal dep mina', goesLive('deploy|redeploy'), 'kamal deploy'],
    ['cap', inProduction('* deploy'), 'cap production deploy', { dryRun: '-n|--dry-run' }],
    ['eas', inProduction('update|submit|deploy'), 'eas update --branch production'],
    ['convex', 'deploy !--preview-create', 'convex deploy', DRY_RUN],
    ['deployctl', 'deploy --prod', 'deployctl deploy --prod', DRY_RUN],
    ['gh-pages', '!-n|--no-push', 'gh-pages -d dist'],
    [
      'ansible-playbook',
      inProduction('!--syntax-check|--list-hosts|--list-tasks'),
      'ansible-playbook -i prod a.yml',
      { dryRun: '-C|--check' },
    ],
  ]),
]

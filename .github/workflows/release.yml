name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  tarballs:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run pack
      - run: gh release create "$GITHUB_REF_NAME" dist/*.tgz --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

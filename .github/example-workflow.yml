# For a proof project: copy this to .github/workflows/proofs.yml, and name the repository that you get rebend from.
name: Proofs

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  proofs:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/rebend@main
        with:
          paths: .
          command: replay
          sarif-file: rebend.sarif
      # Leave this step out if the repository has no code scanning.
      - if: ${{ !cancelled() && hashFiles('rebend.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: rebend.sarif

# Gate a backend on the standard suite, in two shards. Copy this to .github/workflows/ in the backend's repository.
#
# Set the repository variable OPCERT to a pip requirement for opcert, such as a git URL with a commit: the baseline
# belongs to one version of the suite. Write the first baseline with
#     opcert run --backend tinyrt --baseline baseline.yaml --update-baseline
name: conformance

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  OPCERT: ${{ vars.OPCERT }}
  BACKEND: tinyrt

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install
        run: pip install "$OPCERT" .
      - name: Run one shard
        env:
          SHARD: ${{ matrix.shard }}
        # Status 1 is left to the gate below, which sees every shard and writes one report.
        run: |
          opcert run --backend "$BACKEND" --shard "$SHARD/2" --baseline baseline.yaml \
            --json "results/$SHARD.json" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v7
        with:
          name: results-${{ matrix.shard }}
          path: results/

  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install
        run: pip install "$OPCERT"
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: results
          merge-multiple: true
      - name: Merge and gate
        run: |
          opcert report results --baseline baseline.yaml \
            --html report/index.html --junit report/junit.xml --markdown "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report/

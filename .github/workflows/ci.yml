name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  CARGO_TERM_COLOR: always
  # The oldest version that Cargo.toml allows. A newer one may bring new lints.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy --component rustfmt
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Lint
        if: runner.os != 'Linux'
        run: cargo clippy --locked --all-targets -- -D warnings
      - name: Test
        if: runner.os != 'Linux'
        run: cargo test --locked --no-fail-fast
      - name: Run the slow tests
        if: runner.os != 'Linux'
        run: cargo test --locked --test judge -- --ignored slow

  build:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The program needs a C library at least as new as that of the system that built it.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      # Without this, the program would need Visual C++'s libraries to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          name=pathlight-$GITHUB_REF_NAME-$TARGET
          mkdir "$name" archives
          cp LICENSE README.md "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/pathlight.exe" "$name"
            7z a "archives/$name.zip" "$name"
          else
            cp "target/$TARGET/release/pathlight" "$name"
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives/*
          if-no-files-found: error

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum pathlight-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes pathlight-* SHA256SUMS

# Builds a release into .release/dist. See docs/installing.md.
version: 2
project_name: grille
dist: .release/dist

before:
  hooks:
    - sh .ci/release-files {{ .Version }}

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X grille/ui/internal/cli.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - name_template: '{{ .ProjectName }}_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - { goos: windows, formats: [zip] }
    files:
      - README*
      - LICENSE
      - docs/**/*
      - docs/*.md
      # The notices keep their paths, because the manual links to them.
      - levels/boggle/NOTICE
      - levels/pictures/NOTICE
      - { src: .release/files/THIRD-PARTY, strip_parent: true }
      - { src: .release/files/completions, dst: completions }
      - { src: .release/files/man, dst: man }

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    maintainer: The grille authors
    description: |-
      sudoku, nonogram, Boggle and morpion in the terminal
      Four grid games in English and French, alone or together over SSH, with
      hints that explain, daily puzzles, solvers and printing.
    license: MIT
    section: games
    priority: optional
    contents:
      - { src: .release/files/man/man6/grille.6.gz, dst: /usr/share/man/man6/grille.6.gz }
      - { src: .release/files/man/fr/man6/grille.6.gz, dst: /usr/share/man/fr/man6/grille.6.gz }
      - { src: .release/files/completions/grille.bash, dst: /usr/share/bash-completion/completions/grille }
      - { src: .release/files/completions/grille.zsh, dst: /usr/share/zsh/vendor-completions/_grille }
      - { src: .release/files/completions/grille.fish, dst: /usr/share/fish/vendor_completions.d/grille.fish }
      - { src: .release/files/copyright, dst: /usr/share/doc/grille/copyright }
      - { src: README.md, dst: /usr/share/doc/grille/README.md }
      - { src: docs, dst: /usr/share/doc/grille/docs, type: tree }
      - { src: LICENSE, dst: /usr/share/doc/grille/LICENSE }
      - { src: levels/boggle/NOTICE, dst: /usr/share/doc/grille/levels/boggle/NOTICE }
      - { src: levels/pictures/NOTICE, dst: /usr/share/doc/grille/levels/pictures/NOTICE }

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ incpatch .Version }}-dev.{{ .ShortCommit }}"

# Nothing is uploaded: the files are there to be published anywhere.
release:
  disable: true
changelog:
  disable: true

- id: mazetool-validate
  name: validate maze specs and assignments
  description: Report every problem in the maze specs and assignments, with its line and column.
  entry: mazetool validate
  language: python
  # Without a pattern, every other YAML file in the repository would be refused.
  files: (^|/)((specs|mazes|hidden|exercises|assignments)/.*|(assignment|figures)[^/]*)\.ya?ml$
  # One run sees every file, and it uses all cores by itself.
  require_serial: true

- forbid-regex: (?i)\bsleep\(\d+
  in: [src/**, "*.js"]
  except: src/legacy/**
  say: >
    Wait for the event.
  level: warning
- require: SPDX
  in: src
- require-regex: ^// Owner
  in: src
- forbid-path: "*.{jar,war}"

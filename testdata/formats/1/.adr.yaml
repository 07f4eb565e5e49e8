roots: [docs/adr]
defaultStatus: accepted
statusWords:
  proposed: [parked]
style: nygard
numbering: sequential
filenamePattern: "{number}-{slug}.md"
checks:
  broken-link: error
readWarnings: ask
readGuard: warn
readGuardAllow: [docs/adr/archive]
readGuardMaxBytes: 40000
editNotices: false

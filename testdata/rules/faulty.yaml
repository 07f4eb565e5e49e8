- forbids: moment
- forbid: #include
- forbid: a
  in: **/*.js
- {forbid-regex: "(", level: [fatal]}
- &a [*a]

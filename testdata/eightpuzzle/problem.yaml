problem_format_version: 2025-09
name:
  en: Eight Puzzle
  zh: 八数码
uuid: f8312762-018c-4eaa-8153-a856df92fae8
credits: The Gavel authors
license: cc0
keywords: [branch and bound, A*]
limits:
  time_limit: 2
  memory: 256

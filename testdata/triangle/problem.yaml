problem_format_version: 2025-09
name:
  en: Number Triangle
  zh: 数字三角形
uuid: b9df792c-b683-4648-a9b5-29872d496646
credits: The Gavel authors
license: cc0
keywords: [dynamic programming]
limits:
  time_limit: 2
  memory: 256

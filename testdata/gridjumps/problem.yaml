problem_format_version: 2025-09
name:
  en: Grid Jumps
  zh: 跳格子
uuid: 6679e86b-04db-4dfd-bfd7-7d0bc4d9d2be
credits: The Gavel authors
license: cc0
keywords: [greedy]
limits:
  time_limit: 1
  memory: 256

problem_format_version: 2025-09
name:
  en: Listing Queens
  zh: 列出 N 皇后的所有摆法
uuid: 5ebce9a4-73bf-4076-9652-2e32bc788e88
credits: The Gavel authors
license: cc0
keywords: [backtracking]
limits:
  time_limit: 1
  memory: 256

problem_format_version: 2025-09
name:
  en: Counting Queens
  zh: N 皇后计数
uuid: 3fda25cf-a698-4ec4-bc5c-ec7fc4ea7839
credits: The Gavel authors
license: cc0
keywords: [depth-first search, precomputation]
limits:
  time_limit: 1
  memory: 256

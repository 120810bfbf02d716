problem_format_version: 2025-09
type: scoring
name:
  en: Queens in Bits
  zh: 位运算解 N 皇后
uuid: 79e1f739-5c22-4cc2-af48-226b47923abc
credits: The Gavel authors
license: cc0
keywords: [bit operations, depth-first search]
limits:
  time_limit: 3
  memory: 256

problem_format_version: 2025-09
name:
  en: Woodcutting
  zh: 伐木
uuid: 4355f1ec-7f6d-497c-b676-f8a07f6ae290
credits: The Gavel authors
license: cc0
keywords: [binary search]
limits:
  time_limit: 2
  memory: 256

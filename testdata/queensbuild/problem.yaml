problem_format_version: 2025-09
name:
  en: Queens on a Huge Board
  zh: 构造 N 皇后
uuid: d7cdeccc-cd4e-47a8-8e68-2bedd7001034
credits: The Gavel authors
license: cc0
keywords: [construction]
limits:
  time_limit: 1
  memory: 256

now: 现在
